"""The cantes and the tute: their cards, their worth, their moves and their events."""

from game.engine.cards import CABALLO, DECK, REY, SUITS, Card
from game.engine.events import Event, Moved

TUTE, SING = "tute", "canto:"
FORTY, TWENTY, LAST_TRICK = 40, 20, 10
PAIRS = {suit: frozenset([Card(REY, suit), Card(CABALLO, suit)]) for suit in SUITS}
FOURS = {value: frozenset(c for c in DECK if c.value == value) for value in (REY, CABALLO)}


class Sang(Moved):
    suit: str
    points: int

    def spelt(self, following: Event | None) -> str:
        return SING + self.suit


class TuteCalled(Moved):
    """A seat has shown all four cards of this value."""

    value: int

    def spelt(self, following: Event | None) -> str:
        return TUTE
