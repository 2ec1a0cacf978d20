"""The settings, which open from the main menu and from a table."""
