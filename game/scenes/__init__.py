"""The pages of the program, and the part of a table that every game shares."""
