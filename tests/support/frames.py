"""Records what a frame of the window holds, and where."""

from typing import NamedTuple
from unittest.mock import patch

from pygame import FRect

from game.art.cards import BACK, Face
from game.ui import pieces, typeset
from game.ui.canvas import Canvas


class Line(NamedTuple):
    text: str
    # The size of its letters, in canvas units.
    size: float
    rect: FRect


class Drawn(NamedTuple):
    picture: object
    rect: FRect
    is_small: bool


class Frame(NamedTuple):
    lines: list[Line]
    pictures: list[Drawn]

    @property
    def cards(self):
        return [each for each in self.pictures if isinstance(each.picture, Face | type(BACK))]

    def place_of(self, card):
        """Returns where a card's face is, or None."""
        faces = (each for each in self.pictures if isinstance(each.picture, Face))
        return next((each.rect for each in faces if each.picture.card == card), None)


class _Surface:
    """Passes everything on to a real surface, and notes where each known image is copied."""

    def __init__(self, surface, note):
        self._surface, self._note = surface, note

    def blit(self, image, place, *area):
        self._note(self._surface.blit(image, place, *area))


def frame_of(player, draw=None):
    """Draws a frame of the window, or whatever `draw` does, and returns what was in it."""
    frame, write, image, pixels = Frame([], []), Canvas._write, pieces._image, Canvas.pixels
    boxes = []

    def note_box(canvas, rect):
        boxes.append(rect)
        return pixels(canvas, rect)

    def note_image(picture, size, theme, is_small, turn):
        frame.pictures.append(Drawn(picture, FRect(boxes[-2]), is_small))
        return image(picture, size, theme, is_small, turn)

    def note_text(canvas, text: typeset.Typeset, *rest):
        surface, lines = canvas.surface, iter(text.lines)

        def note(box):
            rect = FRect([each / canvas.scale for each in box])
            frame.lines.append(Line(next(lines), text.lettering.pixels / canvas.scale, rect))

        canvas.surface = _Surface(surface, note)
        write(canvas, text, *rest)
        canvas.surface = surface

    with (
        patch.multiple(Canvas, _write=note_text, pixels=note_box),
        patch.object(pieces, "_image", note_image),
    ):
        (draw or player.loop.draw)()
    return frame
