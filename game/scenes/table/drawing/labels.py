"""Chooses, among several wordings of a label, the longest that can be read in its place."""

from collections.abc import Sequence

from pygame import FRect

from game.ui import typeset
from game.ui.canvas import Canvas
from game.ui.fonts import Lettering

# A label may shrink to this size, and to more than this where the player has enlarged the text.
_LEAST_SIZE, _LEAST_GROWTH = 15, 8


def is_legible(canvas: Canvas, text: str, rect: FRect, bold: bool = False) -> bool:
    size = _LEAST_SIZE + _LEAST_GROWTH * (canvas.text_scale - 1)
    least = Lettering(round(size * canvas.scale), bold)
    label = typeset.label(text, canvas.pixels(rect).size, least)
    return label.lettering == least and not label.clipped


def fitting(canvas: Canvas, wordings: Sequence[str], rect: FRect, bold: bool = False) -> str:
    """Returns the first wording that is legible in a box, or else the last."""
    legible = (text for text in wordings if is_legible(canvas, text, rect, bold))
    return next(legible, wordings[-1])
