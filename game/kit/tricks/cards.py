"""The order and the worth of the cards in a trick game."""

from collections.abc import Iterable

from game.engine.cards import AS, CABALLO, DECK, REY, SOTA, Card

TRES = 3
# The values of a suit, from the lowest card to the highest.
ORDER = (2, 4, 5, 6, 7, SOTA, CABALLO, REY, TRES, AS)
_POINTS = {AS: 11, TRES: 10, REY: 4, CABALLO: 3, SOTA: 2}


def strength(card: Card) -> int:
    return ORDER.index(card.value)


def points_of(*cards: Card) -> int:
    return sum(_POINTS.get(card.value, 0) for card in cards)


def of_suit(suit: str, cards: Iterable[Card] = DECK) -> frozenset[Card]:
    return frozenset(card for card in cards if card.suit == suit)


def beats(card: Card, best: Card, trumps: str) -> bool:
    """Returns whether a card takes the lead of a trick from the best card so far."""
    return strength(card) > strength(best) if card.suit == best.suit else card.suit == trumps


def swap_for(turned: Card) -> Card | None:
    """Returns the trump that may be swapped for the turned card, if there is one."""
    if turned.value == ORDER[0]:
        return None
    return Card(7 if points_of(turned) else ORDER[0], turned.suit)
