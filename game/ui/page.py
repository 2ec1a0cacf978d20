"""The base of every scene. `Scene` cannot know the app, which holds the stack of them."""

from game.ui.app import App
from game.ui.scene import Scene


class Page(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.app = app
