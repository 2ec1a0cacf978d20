"""Ranks a hand of four cards in each lance. Suits never matter."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from game.engine.cards import AS, REY, SOTA, Card
from game.engine.setup import Setup

GRANDE, CHICA, PARES, JUEGO, PUNTO = "grande", "chica", "pares", "juego", "punto"
# The lances that only some hands may speak in.
DECLARED = (PARES, JUEGO)
HAND_CARDS = 4
PAR, MEDIAS, DUPLES = 1, 2, 3
_JUEGO_WORST_TO_BEST = (33, 34, 35, 36, 37, 40, 32, 31)
_REAL = (SOTA, 7, 7, 7)


class Pares(NamedTuple):
    """A hand's pares. The better pares compare as greater, and `kind` is also their stones."""

    kind: int
    high: int
    low: int = 0


class Hand(NamedTuple):
    # The ranks, from high to low.
    ranks: tuple[int, ...]
    is_real: bool = False

    @classmethod
    def of(cls, cards: Iterable[Card], setup: Setup) -> "Hand":
        return cls.of_ranks((rank_of(card, setup) for card in cards), setup)

    @classmethod
    def of_ranks(cls, ranks: Iterable[int], setup: Setup) -> "Hand":
        ordered = tuple(sorted(ranks, reverse=True))
        return cls(ordered, ordered == _REAL and bool(setup["real"]))

    @property
    def points(self) -> int:
        return sum(10 if rank >= SOTA else rank for rank in self.ranks)

    @property
    def pares(self) -> Pares | None:
        return _pares(self.ranks)

    def holds(self, lance: str) -> bool:
        """Returns whether this hand may speak in a lance."""
        if lance == PARES:
            return self.pares is not None
        return lance != JUEGO or self.points in _JUEGO_WORST_TO_BEST

    def strength(self, lance: str) -> tuple[int, ...]:
        """Returns a key by which the better hand in a lance compares as greater.

        A hand that does not hold the lance gets the lowest key.
        """
        if not self.holds(lance):
            return ()
        if lance == GRANDE:
            return self.ranks
        if lance == CHICA:
            return tuple(-rank for rank in reversed(self.ranks))
        if lance == JUEGO:
            return (_JUEGO_WORST_TO_BEST.index(self.points), self.is_real)
        return (self.points,) if lance == PUNTO else self.pares or ()

    def own_stones(self, lance: str) -> int:
        """Returns the stones that the hand earns in pares or juego, apart from any bet."""
        if lance == PARES and self.pares:
            return self.pares.kind
        if lance == JUEGO and self.holds(JUEGO):
            return 3 if self.points == 31 else 2
        return 0


def rank_of(card: Card, setup: Setup) -> int:
    if setup.preset == "ocho":
        return {3: REY, 2: AS}.get(card.value, card.value)
    return card.value


def in_order(cards: Iterable[Card], setup: Setup) -> tuple[Card, ...]:
    """Returns the cards from high rank to low, which is how a hand is read and drawn."""
    return tuple(sorted(cards, key=lambda card: (rank_of(card, setup), card), reverse=True))


@cache
def _pares(ranks: tuple[int, ...]) -> Pares | None:
    counts = Counter(ranks)
    pairs = [rank for rank, count in counts.items() for _ in range(count // 2)]
    if len(pairs) == 2:
        return Pares(DUPLES, max(pairs), min(pairs))
    if pairs:
        return Pares(MEDIAS if counts[pairs[0]] == 3 else PAR, pairs[0])
    return None
