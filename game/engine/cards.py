"""The Spanish deck of forty cards, for the games that are played with it."""

from typing import NamedTuple

from game.engine.pieces import by_code
from game.engine.pieces import codes as codes
from game.engine.pieces import face_up as face_up

SUITS = "oceb"
OROS = "o"
AS, SOTA, CABALLO, REY = 1, 8, 9, 10


class Card(NamedTuple):
    value: int
    suit: str

    def __repr__(self) -> str:
        return f"{self.value}{self.suit}"


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(value, suit) for suit in SUITS for value in range(AS, REY + 1))
SEVEN_OF_OROS = Card(7, OROS)
BY_CODE = by_code(DECK)


def from_codes(text: str) -> Cards:
    """Returns the cards that a text such as "3c+4b" names."""
    return tuple(BY_CODE[code] for code in text.split("+") if code)
