"""What every game shares: pieces, chance, set-ups, events, views, matches and records."""
