"""Mus on the screen."""
