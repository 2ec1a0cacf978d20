"""How lines and cues reach the player: in what order, how fast, and what is kept of them."""
