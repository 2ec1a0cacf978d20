"""Sets of tiles as the bits of an integer, and tallies of numbers as its groups of four bits."""

from collections.abc import Iterable

import numpy as np

from game.games.domino.events import Play
from game.games.domino.tiles import NUMBERS, TILES, Tile, bearing
from game.kit.arrays import Ints

BIT = {tile: 1 << place for place, tile in enumerate(TILES)}
# This stands for the number at each end before the first tile.
NO_END = len(NUMBERS)


def bits_of(tiles: Iterable[Tile]) -> int:
    return sum(BIT[tile] for tile in tiles)


def tally_of(numbers: Iterable[int]) -> int:
    return sum(1 << 4 * number for number in numbers)


def number_of(play: Play) -> int:
    """Returns a move's number: seven times the half that joins the chain, plus the other."""
    on = play.tile.high if play.on is None else play.on
    return len(NUMBERS) * on + play.tile.other(on)


# These three are indexed by an end's number.
FITS = np.array([*(bits_of(bearing(n)) for n in NUMBERS), bits_of(TILES)], np.int32)
DOUBLE = np.array([BIT[Tile(n, n)] for n in NUMBERS], np.int32)
ONE = np.array([*(tally_of([n]) for n in NUMBERS), 0], np.int32)
# Each move's tile, and for each end the same, with 0 for the moves that cannot be made there.
MOVED = np.array([BIT[Tile.of(on, left)] for on in NUMBERS for left in NUMBERS], np.int32)
_ON, _LEFT = np.divmod(np.arange(len(MOVED)), len(NUMBERS))
MOVED_AT = np.array([*(MOVED * (n == _ON) for n in NUMBERS), MOVED * (_ON >= _LEFT)])
# For each binary digit, the tiles in whose count of pips it is 1.
_PIP_DIGITS = [bits_of(tile for tile in TILES if tile.pips >> digit & 1) for digit in range(4)]


def pips_in(tiles: Ints) -> Ints:
    counts = (np.bitwise_count(tiles & each).astype(np.int32) for each in _PIP_DIGITS)
    return sum((count << digit for digit, count in enumerate(counts)), np.zeros_like(tiles))
