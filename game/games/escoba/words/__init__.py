"""Words what is said at Escoba: the narration, the reasons for a hint, and the lessons."""
