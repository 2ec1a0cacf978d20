"""The page that shows a finished deal or match, a move at a time."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.audio.cue import Cue
from game.interaction import actions
from game.interaction.actions import Action, Commands
from game.interaction.offer import Offer
from game.interaction.review import Walk
from game.interaction.session import Session
from game.scenes.table.drawing.places import Places
from game.ui.app import App
from game.ui.canvas import LEFT, Canvas
from game.ui.layout import centred, cut_right, cut_top, rows
from game.ui.page import Page

# This is `TableScene.draw_position`.
DrawPosition = Callable[[Canvas, FRect, Offer, Any, Any], Places]


class Walkthrough(Page):
    def __init__(
        self, app: App, session: Session, span: range, before: int, draw_position: DrawPosition
    ) -> None:
        super().__init__(app)
        self._walk = Walk(session, span, before, done=app.stack.pop)
        self._draw_position = draw_position

    def enter(self) -> None:
        self.greet(self._walk.introduction(), Cue("opening"))

    def commands(self) -> Commands:
        return self._walk.commands()

    def key_hints(self) -> list[Action]:
        return [action for action in self.commands() if action != actions.CHOOSE]

    def scrolled(self, step: int) -> None:
        self._walk.step(step)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        words = self.words
        header, area = cut_top(area, 14 + canvas.line(20))
        button, header = cut_right(header, 60 + 60 * canvas.text_scale)
        canvas.button(words("menu-back"), button, self.app.stack.pop, size=20)
        canvas.text(words("review-title"), header, 22, canvas.theme.accent, bold=True, align=LEFT)
        walk = self._walk
        room = self._draw_position(
            canvas, area, walk.position, walk.frame.view, walk.narrator
        ).controls
        onward, back = rows(centred(room, room.w, 2 * canvas.line(22) + 70), 2, 6)
        canvas.button(
            words("review-next"), onward, partial(self.scrolled, 1), focused=True, repeats=True
        )
        canvas.button(words("review-previous"), back, partial(self.scrolled, -1), repeats=True)
