"""Draws a line that is being edited, with its caret and its selection."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

import pygame
from pygame import FRect

from game.interaction.edit_line import EditLine
from game.ui import typeset
from game.ui.canvas import Canvas

TEXT_SIZE = 34
_PADDING = (36, 12)
_CARET_WIDTH = 4


def draw_edit_box(
    canvas: Canvas, rect: FRect, line: EditLine, is_right_to_left: bool, move: Callable[[int], None]
) -> None:
    """Draws the box, scrolled to its caret. A click calls `move` with the nearest position."""
    theme, surface = canvas.theme, canvas.surface
    canvas.panel(rect, theme.paper, theme.accent, width=5)
    box = canvas.pixels(rect.inflate(-_PADDING[0], -_PADDING[1]))
    lettering = canvas.lettering(TEXT_SIZE, False)._replace(is_right_to_left=is_right_to_left)
    caret_width = round(_CARET_WIDTH * canvas.scale)
    scrolled = max(lettering.width(line.text[: line.caret]) + 2 * caret_width - box.w, 0)

    def offset(position: int) -> int:
        return lettering.width(line.text[:position]) - scrolled

    def strip(start: int, end: int) -> pygame.Rect:
        """Returns the part of the box between two offsets from the side where its text starts."""
        left = box.right - end if is_right_to_left else box.left + start
        return pygame.Rect(left, box.y, end - start, box.h)

    whole = strip(offset(0), offset(len(line.text)))
    selection = strip(*map(offset, line.span))
    parts = ((whole, theme.paper, theme.dark_ink), (selection, theme.panel, theme.ink))
    for part, ground, ink in parts:
        image = typeset.rendered(line.text, lettering, ink)
        surface.set_clip(part.clip(box))
        surface.fill(ground)
        surface.blit(image, image.get_rect(midleft=whole.midleft))
    surface.set_clip(None)
    caret = offset(line.caret)
    surface.fill(theme.red_ink, strip(caret, caret + caret_width))

    stops = line.letter_stops()
    middles = [(start + end) // 2 for start, end in pairwise(map(offset, stops))]
    for stop, (start, end) in zip(stops, pairwise([-scrolled, *middles, box.w]), strict=True):
        if spot := strip(start, max(start, end)).clip(box):
            canvas.hotspots.append((spot, partial(move, stop)))
