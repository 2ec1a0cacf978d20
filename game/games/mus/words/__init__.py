"""What is said at Mus: narration, the reasons for a hint, and the lessons."""
