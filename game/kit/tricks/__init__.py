"""What the trick games share, from the rules to the controls."""
