"""Draws what only Mus has on its table: the lances and the stones."""
