"""The forty cards. Their names belong to the locales; here they have only codes."""

from collections.abc import Iterable
from typing import NamedTuple

SUITS = "oceb"
OROS = "o"
AS, SOTA, CABALLO, REY = 1, 8, 9, 10


class Card(NamedTuple):
    value: int
    suit: str

    def __repr__(self) -> str:
        return f"{self.value}{self.suit}"


Cards = tuple[Card, ...]
# Cards as one seat knows them: None is a card lying face down.
KnownCards = tuple[Card | None, ...]

DECK: Cards = tuple(Card(value, suit) for suit in SUITS for value in range(AS, REY + 1))
SEVEN_OF_OROS = Card(7, OROS)
BY_CODE = {str(card): card for card in DECK}


def codes(cards: Iterable[Card]) -> str:
    """Cards as a move spells them: "3c+4b"."""
    return "+".join(map(str, cards))


def from_codes(text: str) -> Cards:
    return tuple(BY_CODE[code] for code in text.split("+") if code)


def face_up(cards: KnownCards) -> Cards:
    return tuple(card for card in cards if card is not None)


def without(held: KnownCards, leaving: KnownCards) -> KnownCards:
    """What is left of a hand, whether or not we could see it."""
    kept = tuple(card for card in held if card is None or card not in leaving)
    return kept[: len(held) - len(leaving)]


def deal_round(stock: Cards, seats: Iterable[int], each: int) -> tuple[dict[int, Cards], Cards]:
    """Deal one card at a time; returns the hands and the remaining stock."""
    order = list(seats)
    dealt = len(order) * each
    hands = {seat: stock[place : dealt : len(order)] for place, seat in enumerate(order)}
    return hands, stock[dealt:]
