"""Cards in the window."""

from collections.abc import Callable, Collection
from typing import NamedTuple

import pygame
from cachetools import LRUCache, cached
from pygame import FRect

from game.art.cards import HEIGHT, WIDTH, Face, Picture, parts_of
from game.art.theme import Theme
from game.engine.cards import Card
from game.ui.canvas import Canvas
from game.ui.fonts import Lettering
from game.ui.pictures import bytes_of, rendered
from game.ui.typeset import label

_CACHE_BYTES = 10 << 20


class CardMarks(NamedTuple):
    focus: Card | None = None
    # To be taken, or thrown away.
    marked: Collection[Card] = ()
    click: Callable[[Card], None] | None = None
    advised: Collection[Card] = ()


def draw_card(canvas: Canvas, face: Face | None, rect: FRect, at_rest: FRect | None = None) -> None:
    """None is a card's back. A card in motion is scaled from its size at rest."""
    box = canvas.pixels(rect)
    image = _card_image(face, canvas.pixels(at_rest or rect).size, canvas.theme)
    if image.size != box.size:
        image = pygame.transform.smoothscale(image, box.size)
    canvas.surface.blit(image, box)


def draw_moving_card(
    canvas: Canvas,
    face: Face,
    rect: FRect,
    origin: FRect | None = None,
    ringed: bool = False,
    starred: bool = False,
) -> None:
    """Slides from wherever this card was last drawn, or from `origin`."""
    place = canvas.motion.place(face.card, rect, origin)
    if ringed:
        canvas.panel(place.inflate(16, 16), canvas.theme.accent, radius=8 + place.w * 0.08)
    draw_card(canvas, face, place, rect)
    if starred:  # On the left, since the next card may lie over the rest.
        canvas.star(FRect(place.x - 14, place.y - 12, 30, 30))


def card_row(area: FRect, count: int, tallest: float = 400) -> list[FRect]:
    """Cards side by side; too many overlap, always leaving each corner in sight."""
    height = min(area.h, tallest, area.w / (1 + 0.4 * max(count - 1, 0)) * HEIGHT / WIDTH)
    width = height * WIDTH / HEIGHT
    step = min(width * 1.1, (area.w - width) / max(count - 1, 1))
    left = area.centerx - (width + step * (count - 1)) / 2
    return [FRect(left + n * step, area.centery - height / 2, width, height) for n in range(count)]


@cached(LRUCache(_CACHE_BYTES, bytes_of))
def _card_image(face: Face | None, size: tuple[int, int], theme: Theme) -> pygame.Surface:
    image = pygame.Surface(size, pygame.SRCALPHA)
    unit = size[1] / HEIGHT

    def stamp(source: pygame.Surface, x: float, y: float) -> None:
        image.blit(source, source.get_rect(center=(x * unit, y * unit)))

    for part in parts_of(face, theme):
        if isinstance(part, Picture):
            stamp(rendered(part.source, (max(2, round(part.extent * unit)),) * 2), part.x, part.y)
        else:
            box = round(part.width * unit), round(part.height * 1.4 * unit)
            pixels = max(round(part.height * unit), 1)
            lettering = label(part.text, box, Lettering(pixels, bold=True)).lettering
            stamp(lettering.render(part.text, part.colour), part.x, part.y)
    return image
