"""What can happen in a game of the Oca."""

from game.engine.events import Event, Moved


class Rolled(Moved, wire_name="oca.Rolled"):
    face: int

    def spelt(self, following: Event | None) -> str:
        return "roll"


class Walked(Event, wire_name="oca.Walked"):
    seat: int
    path: tuple[int, ...]


class Landed(Event, wire_name="oca.Landed"):
    """The square at the end of the walk acts."""

    seat: int
    square: int
    bounced: bool


class Freed(Event, wire_name="oca.Freed"):
    seat: int
    by: int


class Stranded(Event, wire_name="oca.Stranded"):
    """Nobody is behind the prisoner of the well."""

    seat: int


class TurnMissed(Event, wire_name="oca.TurnMissed"):
    seat: int
