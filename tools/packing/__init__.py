"""Packs the game into a zip that players unpack and launch."""
