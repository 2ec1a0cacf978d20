"""The pages for hosting and joining a network table. They are imported only when opened."""
