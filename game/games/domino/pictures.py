"""Draws the tiles, their backs and the marks at the open ends."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.art.picture import Icon, Shape, Text, filling
from game.art.svg import svg
from game.art.theme import THEMES, Theme
from game.games.domino.tiles import Tile

_HALF = 50
# For each number, the cells that hold a pip, in a grid of three by three read row by row.
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")


def _pips(number: int, top: float, ink: str) -> str:
    cells = (divmod(int(cell), 3) for cell in _PIPS[number])
    return "".join(
        f'<circle cx="{12.5 + 12.5 * x}" cy="{top + 12 + 13 * y}" r="5.3" fill="{ink}"/>'
        for y, x in cells
    )


def _slab(length: float, fill: str, edge: str, rim: float = 1.2) -> str:
    box = f'x="{rim}" y="{rim}" width="{_HALF - 2 * rim}" height="{length - 2 * rim}" rx="5"'
    return f'<rect {box} fill="{fill}" stroke="{edge}" stroke-width="{rim}"/>'


def _face(tile: Tile, theme: Theme) -> str:
    ink = theme.dark_ink
    bar = f'<path d="M6 {_HALF}h{_HALF - 12}" stroke="{ink}" stroke-width="2"/>'
    halves = _pips(tile.high, 0, ink) + _pips(tile.low, _HALF, ink)
    return _slab(2 * _HALF, theme.paper, ink) + bar + halves


@dataclass(frozen=True)
class TileFace:
    """A tile that stands with its higher half on top. With no tile, it is the back of one."""

    tile: Tile | None
    size = (_HALF, 2 * _HALF)

    def parts(self, theme: Theme, is_small: bool) -> Iterator[Shape]:
        body = (
            _face(self.tile, theme)
            if self.tile
            else _slab(2 * _HALF, theme.dark_ink, theme.paper, 3)
        )
        yield filling(svg(*self.size, body), self.size)


@dataclass(frozen=True)
class OpenEnd:
    """The number at an open end: in pips beside the chain, or as a figure on a disc in it."""

    number: int
    is_disc: bool = False
    size = (_HALF, _HALF)

    def parts(self, theme: Theme, is_small: bool) -> Iterator[Shape | Text]:
        if self.is_disc:
            disc = f'<circle cx="25" cy="25" r="22" fill="{theme.accent}"/>'
            yield filling(svg(*self.size, disc), self.size)
            yield Text(str(self.number), 25, 25, 40, 32, theme.dark_ink)
        else:
            body = _slab(_HALF, theme.accent, theme.dark_ink) + _pips(
                self.number, 0, theme.dark_ink
            )
            yield filling(svg(*self.size, body), self.size)


BACK = TileFace(None)
# This stands for the game in the list of games.
EMBLEM = Icon(
    svg(
        110,
        110,
        "".join(
            f'<g transform="translate({x} {y})">{_face(tile, THEMES["felt"])}</g>'
            for x, y, tile in ((2, 0, Tile(6, 6)), (58, 10, Tile(6, 3)))
        ),
    )
)
