"""Draws any game's offer in the window. Nothing here knows a game."""
