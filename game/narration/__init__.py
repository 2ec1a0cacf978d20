"""Decides in what order and how fast lines and cues reach the player, and keeps the history."""
