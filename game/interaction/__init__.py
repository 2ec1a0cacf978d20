"""Holds all that a person can do at a table. None of it needs a window."""
