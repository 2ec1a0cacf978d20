"""Dominó's moves and events."""

from typing import NamedTuple

from game.engine.events import Began, Event, FaceDown, Moved
from game.games.domino.tiles import BY_CODE, Tile, Tiles

DRAW, PASS = "robo", "paso"


class Play(NamedTuple):
    tile: Tile
    # The number that it is played on, or None if it opens the deal.
    on: int | None

    @classmethod
    def of(cls, move: str) -> "Play":
        code, _, on = move.partition(":")
        return cls(BY_CODE[code], int(on) if on else None)

    def __str__(self) -> str:
        return str(self.tile) if self.on is None else f"{self.tile}:{self.on}"


class DealBegan(Began):
    pass


class Played(Moved):
    tile: Tile
    on: int | None

    @property
    def play(self) -> Play:
        return Play(self.tile, self.on)

    def spelt(self, following: Event | None) -> str:
        return str(self.play)


class Drew(Moved):
    """A seat cannot play, and draws. The next event has the tile."""

    def spelt(self, following: Event | None) -> str:
        return DRAW


class Drawn(FaceDown):
    pass


class Passed(Moved):
    def spelt(self, following: Event | None) -> str:
        return PASS


class DealCounted(Event):
    """Every hand is shown. `side` scores the points, or is None after a tied cierre."""

    hands: tuple[Tiles, ...]
    side: int | None
    points: int
