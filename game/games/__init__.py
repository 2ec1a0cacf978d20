"""The games, one folder each. A game imports the kit and never another game."""
