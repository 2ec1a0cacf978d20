"""`./run bench`: everything that docs/ gives a figure for."""
