"""Brisca's señas, and the cards that each is about."""

from game.engine.cards import AS, CABALLO, DECK, REY, SOTA, Card, Cards
from game.kit.tricks.cards import TRES, of_suit

_TRUMP_VALUES = {"as": AS, "tres": TRES, "rey": REY, "caballo": CABALLO, "sota": SOTA}
BRISCA, CIEGO = "brisca", "ciego"
SIGNS = (*_TRUMP_VALUES, BRISCA, CIEGO)


def cards_meant(sign: str, trumps: str) -> frozenset[Card]:
    """Returns the cards of which a seña's maker holds some, or for `CIEGO` none."""
    if sign == BRISCA:
        return frozenset(c for c in DECK if c.value in (AS, TRES) and c.suit != trumps)
    return of_suit(trumps) if sign == CIEGO else frozenset([Card(_TRUMP_VALUES[sign], trumps)])


def true_signs(hand: Cards, trumps: str) -> tuple[str, ...]:
    return tuple(s for s in SIGNS if cards_meant(s, trumps).isdisjoint(hand) == (s == CIEGO))
