"""The main menu and the first run's questions. They import little, to keep the launch short."""
