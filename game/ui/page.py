"""Defines `Page`, a scene that knows the app. `Scene` cannot: the app's module imports it."""

from game.ui.app import App
from game.ui.scene import Scene


class Page(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.app = app
