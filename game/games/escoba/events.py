"""The events of a match of Escoba."""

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
    """The opening table made one or two fifteens, so the dealer took it."""

    seat: int
    escobas: int


class Played(Moved):
    """A card was played. It captured `taken`, or was laid on the table if `taken` is empty."""

    card: Card
    taken: Cards
    escoba: bool

    def spelt(self, following: Event | None) -> str:
        return str(Play(self.card, self.taken))


class LeftoversTaken(Event):
    """The cards left on the table at the end of a deal went to the side that captured last."""

    side: int
    cards: Cards


class PointCounted(Event):
    """One point of the count, with each side's figure.

    `side` scores `worth`, or is None in a tie.
    """

    point: str
    figures: tuple[int, ...]
    side: int | None
    worth: int


class DealCounted(Event):
    pass
