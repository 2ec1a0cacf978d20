"""Dominó's computer players. docs/domino-bots.md says how they think."""
