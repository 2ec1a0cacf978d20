"""Words what is said at Mus: the narration, the reasons for a hint, and the lessons."""
