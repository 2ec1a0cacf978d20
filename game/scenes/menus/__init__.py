"""The pages that the main menu leads to."""
