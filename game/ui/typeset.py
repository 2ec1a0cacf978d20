"""Sets text in a box. A label is made smaller until it fits; a passage keeps its size."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from cachetools import LRUCache, cached

from game.ui.fonts import Lettering
from game.ui.pictures import bytes_of

_SMALLEST_PIXELS = 9
_CACHE_BYTES = 6 << 20
# A word too wide for a passage at this share of the size, such as a path, is broken instead.
_LEAST_SHARE = 0.7


class Typeset(NamedTuple):
    lettering: Lettering
    lines: tuple[str, ...]
    # This is set if some of the text had to be left out.
    clipped: bool = False

    @property
    def height(self) -> int:
        return len(self.lines) * self.lettering.height


@lru_cache(maxsize=512)
def label(text: str, box: tuple[int, int], wanted: Lettering) -> Typeset:
    width, height = box
    for lettering in _ever_smaller(wanted, _SMALLEST_PIXELS):
        lines, room = _wrapped(text, lettering, width), height // lettering.height
        if len(lines) <= room and all(lettering.width(line) <= width for line in lines):
            return Typeset(lettering, tuple(lines))
    if len(lines) > max(room, 1):
        lines = lines[: max(room, 1)]
        lines[-1] = lines[-1][:-2] + "…"
    return Typeset(lettering, tuple(lines), clipped=True)


@lru_cache(maxsize=512)
def passage(text: str, width: int, wanted: Lettering) -> Typeset:
    """Wraps text to a width, in as many lines as it takes."""
    lines = _wrapped(text, wanted, width)
    if wide := [line for line in lines if wanted.width(line) > width]:
        for lettering in _ever_smaller(wanted, round(wanted.pixels * _LEAST_SHARE)):
            if all(lettering.width(word) <= width for word in wide):
                return Typeset(lettering, tuple(_wrapped(text, lettering, width)))
        lines = [piece for line in lines for piece in _broken(line, wanted, width)]
    return Typeset(wanted, tuple(lines))


@cached(LRUCache(_CACHE_BYTES, bytes_of))
def rendered(line: str, lettering: Lettering, colour: str) -> pygame.Surface:
    return lettering.render(line, colour)


def _ever_smaller(lettering: Lettering, least: int) -> Iterator[Lettering]:
    yield lettering
    while (pixels := lettering.pixels) > least:
        lettering = lettering._replace(pixels=min(pixels - 1, round(pixels * 0.92)))
        yield lettering


def _wrapped(text: str, lettering: Lettering, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and lettering.width(longer) > width:
                lines.append(line)
                line = word
            else:
                line = longer
        lines.append(line)
    return lines


def _broken(word: str, lettering: Lettering, width: int) -> list[str]:
    pieces = [""]
    for character in word:
        if pieces[-1] and lettering.width(pieces[-1] + character) > width:
            pieces.append("")
        pieces[-1] += character
    return pieces
