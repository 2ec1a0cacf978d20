"""People and bots around one match: who may know what, and when each gets to move."""
