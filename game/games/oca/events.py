"""What can happen in a game of the Oca."""

from game.engine.events import Event, Moved


class Rolled(Moved):
    face: int

    def spelt(self, following: Event | None) -> str:
        return "roll"


class Walked(Event):
    seat: int
    path: tuple[int, ...]


class Landed(Event):
    """The square at the end of the walk acts."""

    seat: int
    square: int
    bounced: bool


class Freed(Event):
    seat: int
    by: int


class Stranded(Event):
    """Nobody is behind the prisoner of the well."""

    seat: int


class TurnMissed(Event):
    seat: int
