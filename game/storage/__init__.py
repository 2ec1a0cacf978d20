"""The player's settings, saves and statistics in the data folder. docs/files.md describes them."""
