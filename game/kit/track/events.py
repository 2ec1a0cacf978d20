"""The event that every race has."""

from game.engine.events import Event, Moved

ROLL = "roll"


class Rolled(Moved):
    face: int

    def spelt(self, following: Event | None) -> str:
        return ROLL
