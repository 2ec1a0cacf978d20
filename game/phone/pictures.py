"""Gives pictures short names, so that a link is sent each picture, and each shape, only once."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256

from game.art.picture import Picture, Shape, Text, as_svg
from game.art.theme import THEMES, Theme


class Pictures:
    """The pictures that one link has been sent, and those that it is about to need."""

    def __init__(self) -> None:
        self._named: set[str] = set()
        self._unsent: dict[str, str] = {}

    def name(self, picture: Picture | None, is_small: bool = False) -> str:
        """Returns the name by which a screen refers to a picture, or "" if there is none."""
        if picture is None:
            return ""
        name, sources = _sources_of(picture, is_small)
        if name not in self._named:
            self._unsent |= {each: svg for each, svg in sources.items() if each not in self._named}
            self._named.update(sources)
        return name

    def take_unsent(self) -> dict[str, str]:
        """Returns the new SVGs by name. A shape comes before the first picture that uses it."""
        unsent, self._unsent = self._unsent, {}
        return unsent


@dataclass(frozen=True)
class _Outline:
    """A picture in which each shape is only a comment with its name, for the page to fill in."""

    size: tuple[float, float]
    named_parts: tuple[Shape | Text, ...]

    def parts(self, theme: Theme, is_small: bool) -> Iterable[Shape | Text]:
        return self.named_parts


@lru_cache(maxsize=256)
def _sources_of(picture: Picture, is_small: bool) -> tuple[str, dict[str, str]]:
    """Returns a picture's name, and the SVGs of its shapes and of its outline, by name."""
    sources: dict[str, str] = {}

    def keep(source: str) -> str:
        name = sha256(source.encode()).hexdigest()[:10]
        sources[name] = source
        return name

    def named(shape: Shape) -> Shape:
        comment = f"<!--{keep(shape.source)}-->"
        return shape._replace(source=f'<svg xmlns="http://www.w3.org/2000/svg">{comment}</svg>')

    parts = picture.parts(THEMES["felt"], is_small)
    outline = tuple(named(part) if isinstance(part, Shape) else part for part in parts)
    return keep(as_svg(_Outline(picture.size, outline))), sources
