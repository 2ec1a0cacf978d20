"""Colours and vector pictures, which the window and a phone both show."""
