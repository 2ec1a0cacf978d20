"""What the whole table can learn of a hand from its passes, draws and plays."""

from typing import NamedTuple

from game.games.domino.tiles import Tile, bearing


class Trace(NamedTuple):
    # For each tile that it holds, oldest first, the tiles which that one cannot be.
    ruled_out: tuple[frozenset[Tile], ...] = ()
    # The numbers on which it has passed or drawn.
    failed: frozenset[int] = frozenset()
    # For each of its plays: the number it opened, the number it covered, and the end it left alone.
    opened: tuple[int, ...] = ()
    covered: tuple[int, ...] = ()
    spared: tuple[int, ...] = ()

    @property
    def lacks(self) -> frozenset[int]:
        """The numbers on which it has failed, and which it cannot have drawn since."""
        return frozenset(n for n in self.failed if all(bearing(n) <= out for out in self.ruled_out))

    def holding_none_of(self, tiles: frozenset[Tile]) -> "Trace":
        return self._replace(ruled_out=tuple(out | tiles for out in self.ruled_out))

    def after_play(self, tile: Tile, on: int, other_end: int | None) -> "Trace":
        """Takes the tile to be the oldest one that it could be, which assumes least of the rest."""
        gone = next((n for n, out in enumerate(self.ruled_out) if tile not in out), 0)
        rest = self._replace(ruled_out=self.ruled_out[:gone] + self.ruled_out[gone + 1 :])
        if other_end is None:
            return rest._replace(opened=tuple(tile))
        return rest._replace(
            opened=(*self.opened, tile.other(on)),
            covered=(*self.covered, on),
            spared=(*self.spared, other_end),
        )
