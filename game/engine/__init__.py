"""What every game shares: cards, chance, set-ups, events, views, matches and records."""
