"""Models of the things on a table, and the recipe of each cue."""
