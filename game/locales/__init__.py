"""Every line that a player gets, as Fluent files: one folder a language."""
