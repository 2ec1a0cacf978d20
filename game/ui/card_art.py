"""Our own two decks."""

from typing import NamedTuple

import pygame
from cachetools import LRUCache, cached
from pygame import FRect

from game.engine.cards import CABALLO, REY, SOTA, SUITS, Card
from game.ui.canvas import Canvas
from game.ui.pictures import art, bytes_of, rendered, svg
from game.ui.theme import Theme
from game.ui.typeset import typeset

# Cards are designed on a grid of this size.
WIDTH, HEIGHT = 100, 150
_CACHE_BYTES = 10 << 20
_SUIT_ART = {
    "spanish": dict(zip(SUITS, ("oro", "copa", "espada", "basto"), strict=True)),
    "french": dict(zip(SUITS, ("diamond", "heart", "spade", "club"), strict=True)),
}
_FIGURE_ART = {SOTA: "sota", CABALLO: "caballo", REY: "rey"}
# The figures are drawn in this colour, which gives way to their suit's.
_ROBE = "#ff00ff"
_ROBES = dict(zip(SUITS, ("#d9831a", "#c0242e", "#2563b0", "#2f8a3c"), strict=True))
# Pips in each row, and their size.
_PIPS = {
    1: ((1,), 66), 2: ((1, 1), 50), 3: ((1, 2), 40), 4: ((2, 2), 40), 5: ((2, 1, 2), 34),
    6: ((2, 2, 2), 33), 7: ((2, 3, 2), 28), 8: ((3, 2, 3), 26), 9: ((3, 3, 3), 26),
    10: ((3, 2, 2, 3), 25),
}  # fmt: skip


class Face(NamedTuple):
    card: Card
    deck: str
    corner: str
    # A figure's name, or what a numbered card counts as.
    name: str = ""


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
) -> None:
    """Slides from wherever this card was last drawn, or from `origin`."""
    place = canvas.motion.place(face.card, rect, origin)
    if ringed:
        canvas.panel(place.inflate(16, 16), canvas.theme.accent, radius=8 + place.w * 0.08)
    draw_card(canvas, face, place, rect)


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

    def picture(source: str, x: float, y: float, extent: float) -> None:
        stamp(rendered(source, (max(2, round(extent * unit)),) * 2), x, y)

    def write(text: str, x: float, y: float, width: float, height: float, colour: str) -> None:
        box, pixels = (round(width * unit), round(height * 1.4 * unit)), round(height * unit)
        stamp(typeset(text, box, max(pixels, 1), colour, True, 0.5).image, x, y)

    picture(_blank(face, theme), WIDTH / 2, HEIGHT / 2, HEIGHT)
    if face is None:
        return image
    card, spanish = face.card, face.deck == "spanish"
    suit = art(_SUIT_ART[face.deck][card.suit])
    ink = theme.red_ink if not spanish and card.suit in "oc" else theme.dark_ink
    write(face.corner, 22, 21, 32, 26, ink)
    if spanish and card.value in _FIGURE_ART:
        picture(art(_FIGURE_ART[card.value]).replace(_ROBE, _ROBES[card.suit]), 57, 72, 104)
        picture(suit, 21, 52, 32)
        write(face.name, 50, 133, 80, 14, ink)
        return image
    if not spanish:
        picture(suit, 80, 21, 20)
    elif face.name:
        write(face.name, 65, 21, 54, 13, ink)
    pip_rows, extent = _PIPS[card.value]
    for row, pips in enumerate(pip_rows):
        y = 37 + 106 * (row + 0.5) / len(pip_rows)
        for pip in range(pips):
            picture(suit, 50 + (pip - (pips - 1) / 2) * (28 if pips == 3 else 41), y, extent)
    return image


def _blank(face: Face | None, theme: Theme) -> str:
    body = (
        f'<rect x=".8" y=".8" width="98.4" height="148.4" rx="8" fill="{theme.paper}"'
        f' stroke="{theme.dark_ink}" stroke-width="1.2"/>'
    )
    if face is None:
        body += f'<rect x="6" y="6" width="88" height="138" rx="5" fill="{theme.card_back}"/>'
        lozenges = (f"M{x} {y}l9 12l-9 12l-9-12z" for x in (25, 50, 75) for y in range(15, 120, 32))
        body += f'<path d="{"".join(lozenges)}" fill="{theme.tinted_paper}" opacity=".55"/>'
    elif face.deck == "spanish":
        # La pinta: the frame has no break in oros, one in copas, two in espadas, three in bastos.
        pieces = SUITS.index(face.card.suit) + 1
        length = (90 - 8 * (pieces - 1)) / pieces
        top = "".join(
            f"M{5 + n * (length + 8)} {y}h{length}" for n in range(pieces) for y in (5, 145)
        )
        body += f'<path d="M5 5v140M95 5v140{top}" stroke="#6b5d45" stroke-width=".9" fill="none"/>'
    return svg(WIDTH, HEIGHT, body)
