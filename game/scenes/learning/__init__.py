"""Learning to play, and getting better: lessons, hints, review and statistics."""
