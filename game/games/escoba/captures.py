"""Works out which cards a card can capture, and how a move is spelt."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import BY_CODE, Card, Cards, from_codes
from game.engine.pieces import codes
from game.engine.setup import Setup

FIFTEEN = 15
ACE = 1


class Play(NamedTuple):
    card: Card
    taken: Cards = ()

    def __str__(self) -> str:
        return f"{self.card}:{codes(self.taken)}" if self.taken else str(self.card)

    @classmethod
    def parse(cls, move: str) -> "Play":
        card, _, taken = move.partition(":")
        return cls(BY_CODE[card], from_codes(taken))


class CaptureRule(NamedTuple):
    by_fifteen: bool
    single_first: bool
    ace_takes_all: bool
    # Whether a player would rather not capture, as in `inverse`.
    unwanted: bool

    @classmethod
    def of(cls, setup: Setup) -> "CaptureRule":
        switches = (bool(setup[name]) for name in ("single_first", "asso_piglia_tutto", "inverse"))
        return cls(setup.preset == "quince", *switches)

    def takes_all(self, value: int, table: Cards) -> bool:
        """Returns whether a card of this value takes the table by `asso_piglia_tutto`.

        Such a capture is not an escoba.
        """
        if not (self.ace_takes_all and value == ACE and table):
            return False
        return all(card.value != ACE for card in table)

    def captures(self, value: int, table: Cards) -> tuple[Cards, ...]:
        """Returns every set of table cards that a card of this value may capture."""
        if self.takes_all(value, table):
            return (table,)
        if self.single_first and (equal := [card for card in table if card.value == value]):
            return tuple((card,) for card in equal)
        return sets_adding_to(FIFTEEN - value if self.by_fifteen else value, table)

    def plays(self, card: Card, table: Cards) -> list[Play]:
        """Returns a card's legal plays. It may be laid on the table only if it cannot capture."""
        return [Play(card, taken) for taken in self.captures(card.value, table)] or [Play(card)]


@lru_cache(maxsize=4000)
def sets_adding_to(total: int, cards: Cards) -> tuple[Cards, ...]:
    found: list[Cards] = []
    for index, card in enumerate(cards):
        if card.value == total:
            found.append((card,))
        elif card.value < total:
            rests = sets_adding_to(total - card.value, cards[index + 1 :])
            found += [(card, *rest) for rest in rests]
    return tuple(found)


def opening_escobas(table: Cards) -> int:
    """Returns how many fifteens the four opening cards of `quince` split into."""
    total = sum(card.value for card in table)
    if total == FIFTEEN:
        return 1
    return 2 if total == 2 * FIFTEEN and sets_adding_to(FIFTEEN, table) else 0
