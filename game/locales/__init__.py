"""Holds every line that a player hears or reads, as Fluent files in one folder a language."""
