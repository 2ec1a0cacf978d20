"""Ways for a test to play the game."""
