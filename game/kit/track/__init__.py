"""What the races share: a die, tokens, and a walk along a track of squares."""
