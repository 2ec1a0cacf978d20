"""The events of a game of the Oca, besides a roll."""

from game.engine.events import Event


class Walked(Event):
    seat: int
    path: tuple[int, ...]


class Landed(Event):
    """A token has ended its walk on a square, which now takes effect."""

    seat: int
    square: int
    bounced: bool


class Freed(Event):
    """The prisoner of the well was freed by the token of seat `by`."""

    seat: int
    by: int


class Stranded(Event):
    """No token is behind the prisoner of the well, so nobody is left to free them."""

    seat: int


class TurnMissed(Event):
    seat: int
