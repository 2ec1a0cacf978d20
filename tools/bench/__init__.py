"""`./run bench` measures everything that docs/ gives a figure for."""
