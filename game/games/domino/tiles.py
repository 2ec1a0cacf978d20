"""The 28 tiles of a double-six set."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

NUMBERS = range(7)


class Tile(NamedTuple):
    high: int
    low: int

    @classmethod
    def of(cls, one: int, other: int) -> "Tile":
        return cls(max(one, other), min(one, other))

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"

    @property
    def pips(self) -> int:
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    def other(self, number: int) -> int:
        """Returns the half that stays open when the tile is played on this number."""
        return self.pips - number


Tiles = tuple[Tile, ...]
TILES = tuple(Tile(high, low) for high in NUMBERS for low in range(high + 1))
BY_CODE = {str(tile): tile for tile in TILES}


@cache
def bearing(*numbers: int) -> frozenset[Tile]:
    """Returns the tiles that have any of these numbers."""
    return frozenset(tile for tile in TILES if tile.high in numbers or tile.low in numbers)


def pips_of(tiles: Iterable[Tile]) -> int:
    return sum(tile.pips for tile in tiles)


def opening_rank(tile: Tile) -> tuple[bool, int, int]:
    """Returns a key by which the best of the dealt tiles opens a match."""
    return tile.is_double, tile.pips, tile.high
