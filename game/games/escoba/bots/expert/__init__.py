"""The Escoba expert: samples the hidden cards, and rolls all the samples out at once in numpy."""
