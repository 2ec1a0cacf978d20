"""Draws cards and other pictures in the window, and finds room for several side by side."""

import math

import pygame
from cachetools import LRUCache, cached
from pygame import FRect

from game.art.picture import Picture, Shape
from game.art.theme import Theme
from game.ui.canvas import Canvas
from game.ui.fonts import Lettering
from game.ui.layout import centred
from game.ui.pictures import bytes_of, rendered
from game.ui.typeset import label

Size = tuple[float, float]
_CACHE_BYTES = 10 << 20
# Below this height, at the usual text size, a card's details could not be read.
_SMALL_HEIGHT = 98
# Neighbours that do not overlap are this many of their widths apart.
_STEP = 1.08


def fitted(size: Size, area: FRect) -> FRect:
    """Returns the largest box with these proportions that fits in the middle of an area."""
    scale = min(area.w / size[0], area.h / size[1])
    return centred(area, size[0] * scale, size[1] * scale)


def draw_picture(
    canvas: Canvas,
    picture: Picture,
    rect: FRect,
    at_rest: FRect | None = None,
    turn: int = 0,
    is_overlapped: bool = False,
) -> None:
    """Fills a box with a picture. One in motion is scaled from its image `at_rest`.

    A card that `is_overlapped` always has its full picture, whose index is in the corner.
    """
    box, at_rest = canvas.pixels(rect), at_rest or rect
    is_small = not is_overlapped and at_rest.h < _SMALL_HEIGHT * math.sqrt(canvas.text_scale)
    image = _image(picture, canvas.pixels(at_rest).size, canvas.theme, is_small, turn)
    if image.size != box.size:
        image = pygame.transform.smoothscale(image, box.size)
    canvas.surface.blit(image, box)


def fan(area: FRect, count: int, size: Size, least_step: float = 0.42) -> list[FRect]:
    """Returns one row, in which too many pieces overlap but show `least_step` of their width."""
    width = min(area.h * size[0] / size[1], area.w / (1 + least_step * max(count - 1, 0)))
    height = width * size[1] / size[0]
    step = min(width * _STEP, (area.w - width) / max(count - 1, 1))
    left = area.centerx - (width + step * (count - 1)) / 2
    return [FRect(left + n * step, area.centery - height / 2, width, height) for n in range(count)]


def spread(area: FRect, count: int, size: Size) -> list[FRect]:
    """Returns places that never overlap, in as many rows as leave the pieces largest."""

    def height_in(rows: int) -> float:
        widest = area.w / (1 + _STEP * (math.ceil(count / rows) - 1))
        return min(area.h / (1 + _STEP * (rows - 1)), widest * size[1] / size[0])

    if not count:
        return []
    rows = max(range(1, count + 1), key=height_in)
    height, across = height_in(rows), math.ceil(count / rows)
    top = area.centery - height * (1 + _STEP * (rows - 1)) / 2
    return [
        place
        for row in range(rows)
        for place in fan(
            FRect(area.x, top + row * height * _STEP, area.w, height),
            min(across, count - row * across),
            size,
        )
    ]


@cached(LRUCache(_CACHE_BYTES, bytes_of))
def _image(
    picture: Picture, size: tuple[int, int], theme: Theme, is_small: bool, turn: int
) -> pygame.Surface:
    image = pygame.Surface(size[::-1] if turn % 180 else size, pygame.SRCALPHA)
    unit = image.height / picture.size[1]
    for part in picture.parts(theme, is_small):
        if isinstance(part, Shape):
            drawn = rendered(part.source, (max(2, round(part.extent * unit)),) * 2)
        else:
            box = round(part.width * unit), round(part.height * 1.4 * unit)
            wanted = Lettering(max(round(part.height * unit), 1), bold=True)
            drawn = label(part.text, box, wanted).lettering.render(part.text, part.colour)
        image.blit(drawn, drawn.get_rect(center=(part.x * unit, part.y * unit)))
    return pygame.transform.rotate(image, -turn) if turn else image
