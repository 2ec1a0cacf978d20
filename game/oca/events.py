"""What can happen in a game of the Oca."""

from dataclasses import dataclass

from game.engine.events import Event, Moved


@dataclass(frozen=True)
class Rolled(Moved, wire_name="oca.Rolled"):
    face: int

    def spelt(self, following: Event | None) -> str:
        return "roll"


@dataclass(frozen=True)
class Walked(Event, wire_name="oca.Walked"):
    seat: int
    path: tuple[int, ...]


@dataclass(frozen=True)
class Landed(Event, wire_name="oca.Landed"):
    """The square at the end of the walk acts."""

    seat: int
    square: int
    bounced: bool


@dataclass(frozen=True)
class Freed(Event, wire_name="oca.Freed"):
    seat: int
    by: int


@dataclass(frozen=True)
class Stranded(Event, wire_name="oca.Stranded"):
    """Nobody is behind the prisoner of the well."""

    seat: int


@dataclass(frozen=True)
class TurnMissed(Event, wire_name="oca.TurnMissed"):
    seat: int
