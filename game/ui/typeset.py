"""Sets text in a box: wrapped, and made smaller only if it would not fit."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import fontpkg_atkinson_hyperlegible
import pygame
from cachetools import LRUCache, cached

from game.ui.pictures import bytes_of

_FONTS = Path(fontpkg_atkinson_hyperlegible.__file__).parent / "files"
_SMALLEST_PIXELS = 9
_CACHE_BYTES = 6 << 20


class Typeset(NamedTuple):
    image: pygame.Surface
    # Whether some of the text had to be left out.
    clipped: bool


@lru_cache(maxsize=24)
def _font(pixels: int, bold: bool) -> pygame.font.Font:
    weight = "Bold" if bold else "Regular"
    return pygame.font.Font(_FONTS / f"AtkinsonHyperlegible-{weight}.ttf", pixels)


@cached(LRUCache(_CACHE_BYTES, lambda text: bytes_of(text.image)))
def typeset(
    text: str, box: tuple[int, int], pixels: int, colour: str, bold: bool, align: float
) -> Typeset:
    """`align` runs from 0 (left) to 1 (right)."""
    width, height = box
    while True:
        font = _font(pixels, bold)
        lines, room = _wrapped(text, font, width), height // font.get_height()
        fits = len(lines) <= room and all(font.size(line)[0] <= width for line in lines)
        if fits or pixels <= _SMALLEST_PIXELS:
            break
        pixels = min(pixels - 1, round(pixels * 0.92))
    if len(lines) > max(room, 1):
        lines = lines[: max(room, 1)]
        lines[-1] = lines[-1][:-2] + "…"
    # A line of nothing but combining marks has no width, which SDL refuses to render.
    images = [font.render(line if font.size(line)[0] else " ", True, colour) for line in lines]
    widest = min(max(width, 1), max(image.width for image in images))
    block = pygame.Surface((widest, len(lines) * font.get_height()), pygame.SRCALPHA)
    for row, image in enumerate(images):
        block.blit(image, (max(0, widest - image.width) * align, row * font.get_height()))
    return Typeset(block, not fits)


def _wrapped(text: str, font: pygame.font.Font, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and font.size(longer)[0] > width:
                lines.append(line)
                line = word
            else:
                line = longer
        lines.append(line)
    return lines
