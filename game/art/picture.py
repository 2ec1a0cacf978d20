"""Pictures that the window and a browser can both draw."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Protocol

from game.art.svg import inset, lettering, svg
from game.art.theme import THEMES, Theme


class Shape(NamedTuple):
    """An SVG with no text, centred on a point and scaled so that its longer side is `extent`."""

    source: str
    x: float
    y: float
    extent: float


class Text(NamedTuple):
    """Text centred on a point. It is kept out of the SVG, since the window cannot draw it there."""

    text: str
    x: float
    y: float
    width: float
    height: float
    colour: str


class Picture(Protocol):
    """A card, a face, a board or the like. It is immutable, so that its image can be cached."""

    @property
    def size(self) -> tuple[float, float]:
        """The width and height of the grid on which its parts are placed."""

    def parts(self, theme: Theme, is_small: bool) -> Iterable[Shape | Text]:
        """Yields its parts from back to front. A small picture may drop detail to stay legible."""

    def __hash__(self) -> int: ...


@dataclass(frozen=True)
class Icon:
    """A picture made of one SVG, the same in every theme."""

    source: str
    size: tuple[float, float] = (100, 100)

    def parts(self, theme: Theme, is_small: bool) -> Iterable[Shape]:
        return [filling(self.source, self.size)]


def filling(source: str, size: tuple[float, float]) -> Shape:
    """Returns an SVG as the part that fills a picture of this size."""
    return Shape(source, size[0] / 2, size[1] / 2, max(size))


@lru_cache(maxsize=160)
def as_svg(picture: Picture, is_small: bool = False) -> str:
    """Returns the whole picture as one SVG, for a browser."""
    body = ""
    for part in picture.parts(THEMES["felt"], is_small):
        if isinstance(part, Shape):
            body += inset(*part)
        else:  # A letter is about two thirds as wide as it is high.
            size = min(part.height, 1.6 * part.width / max(len(part.text), 1))
            body += lettering(part.text, part.x, part.y, size, part.colour)
    return svg(*picture.size, body)
