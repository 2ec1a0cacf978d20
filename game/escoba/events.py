"""What can happen in a match of Escoba."""

from game.engine.cards import Card, Cards
from game.engine.events import Began, Event, Moved
from game.escoba.captures import Play


class DealBegan(Began, wire_name="escoba.DealBegan"):
    leader: int
    dealer: int


class Redealt(Event, wire_name="escoba.Redealt"):
    """Too many reyes came up, so these cards went back and the deck was shuffled again."""

    cards: Cards


class TableLaid(Event, wire_name="escoba.TableLaid"):
    cards: Cards


class OpeningSwept(Event, wire_name="escoba.OpeningSwept"):
    seat: int
    escobas: int


class Played(Moved, wire_name="escoba.Played"):
    """A capture, or with nothing taken, a card laid on the table."""

    card: Card
    taken: Cards
    escoba: bool

    def spelt(self, following: Event | None) -> str:
        return str(Play(self.card, self.taken))


class LeftoversTaken(Event, wire_name="escoba.LeftoversTaken"):
    side: int
    cards: Cards


class PointCounted(Event, wire_name="escoba.PointCounted"):
    """One line of the count: each side's figure, and who scores how much (nobody, in a tie)."""

    point: str
    figures: tuple[int, ...]
    side: int | None
    worth: int


class DealCounted(Event, wire_name="escoba.DealCounted"):
    pass
