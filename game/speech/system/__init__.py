"""Calls screen readers and the system's voices, from a thread of their own."""
