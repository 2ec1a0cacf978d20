"""What the player keeps: settings and saves, in the data folder."""
