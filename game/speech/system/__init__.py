"""Screen readers and the system's voices, which are called from a thread of their own."""
