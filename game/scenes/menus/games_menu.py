"""The list of games, each with its picture and a line about it. The last played come first."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.interaction.games import ui_of
from game.interaction.picker import Choice
from game.scenes.people.face_list import draw_with_faces
from game.scenes.table.remembered import games_by_last_played
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.menu import Menu


class GamesMenu(Menu):
    def __init__(self, app: App, title: str, choose: Callable[[str], None]) -> None:
        """`title` is the name of a message."""
        super().__init__(app)
        self._title, self._choose = title, choose
        self._games = games_by_last_played(app.settings)

    def title(self) -> str:
        return self.words(self._title)

    def choices(self) -> Sequence[Choice]:
        words = self.words
        return [
            Choice(
                words(f"{game}-name"), partial(self._choose, game), words.phrase(f"{game}-summary")
            )
            for game in self._games
        ]

    def draw_choices(self, canvas: Canvas, area: FRect) -> None:
        makers = enumerate(ui_of(game).picture for game in self._games)
        draw_with_faces(self, canvas, area, {row: make() for row, make in makers if make})
