"""What is said at Escoba: narration, the reasons for a hint, and the lessons."""
