"""Speaks through a screen reader, the system's voice or the built-in voice."""
