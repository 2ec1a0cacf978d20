"""The events of any trick game."""

from game.engine.cards import Card
from game.engine.events import Began, Event, FaceDown, Moved

SWAP = "cambio"


class DealBegan(Began):
    leader: int
    # How many cards the deck has.
    cards: int


class TrumpsShown(Event):
    """A card sets the trumps. It stays in the hand of `holder`, or with none lies on the table."""

    card: Card
    holder: int | None


class Played(Moved):
    card: Card

    def spelt(self, following: Event | None) -> str:
        return str(self.card)


class Swapped(Moved):
    """A seat has given a low trump for the turned card."""

    given: Card
    taken: Card

    def spelt(self, following: Event | None) -> str:
        return SWAP


class TrickWon(Event):
    seat: int
    # The worth of its cards, with anything that the last trick adds.
    points: int


class Drew(FaceDown):
    pass


class TookTurned(Event):
    """A seat has drawn the turned card, which is the last of the stock."""

    seat: int
    card: Card


class DealCounted(Event):
    """`side` has won the deal, or is None if it was tied."""

    side: int | None
