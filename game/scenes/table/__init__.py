"""Shows a table in the window, and the pages that open over it."""
