"""What can happen in a match of Escoba."""

from game.engine.cards import Card, Cards
from game.engine.events import Began, Event, Moved
from game.games.escoba.captures import Play


class DealBegan(Began):
    leader: int
    dealer: int


class Redealt(Event):
    """Too many reyes came up, so these cards went back and the deck was shuffled again."""

    cards: Cards


class TableLaid(Event):
    cards: Cards


class OpeningSwept(Event):
    seat: int
    escobas: int


class Played(Moved):
    """A capture, or with nothing taken, a card laid on the table."""

    card: Card
    taken: Cards
    escoba: bool

    def spelt(self, following: Event | None) -> str:
        return str(Play(self.card, self.taken))


class LeftoversTaken(Event):
    side: int
    cards: Cards


class PointCounted(Event):
    """One line of the count: each side's figure, and who scores how much (nobody, in a tie)."""

    point: str
    figures: tuple[int, ...]
    side: int | None
    worth: int


class DealCounted(Event):
    pass
