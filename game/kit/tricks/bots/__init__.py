"""The bots of the trick games. docs/trick-bots.md says how they play."""
