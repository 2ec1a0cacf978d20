"""Draws a menu's list with a face, or another picture, beside each row."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.art.picture import Picture
from game.art.portraits import Portrait
from game.interaction.picker import Choice
from game.ui.app import App
from game.ui.canvas import LEFT, Canvas
from game.ui.layout import centred
from game.ui.lists import draw_list
from game.ui.menu import Menu, Question
from game.ui.pieces import draw_picture

_FACE = 72


def draw_with_faces(menu: Menu, canvas: Canvas, area: FRect, faces: Mapping[int, Picture]) -> None:
    """Draws a menu's choices. `faces` holds the face of each row that has one, by its index."""
    strip, area = canvas.cut_start(area, _FACE)
    height = max(_FACE, canvas.line(24) + 24)
    for rect, index, _ in draw_list(canvas, area, menu.picker, height, 24, LEFT):
        if index in faces:
            beside, side = FRect(strip.x, rect.y, strip.w, rect.h), min(_FACE, rect.h)
            draw_picture(canvas, faces[index], centred(beside, side, side))


class FaceQuestion(Question):
    """A question with a face beside each answer."""

    def __init__(
        self, app: App, title: str, answers: Sequence[tuple[Choice, Portrait]], index: int = 0
    ) -> None:
        super().__init__(app, title, [choice for choice, _ in answers], index=index)
        self._faces = dict(enumerate(face for _, face in answers))

    def draw_choices(self, canvas: Canvas, area: FRect) -> None:
        draw_with_faces(self, canvas, area, self._faces)
