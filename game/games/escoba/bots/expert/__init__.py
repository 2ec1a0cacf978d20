"""The expert: many guesses at the hidden cards, played out side by side in numpy."""
