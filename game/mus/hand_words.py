"""A hand of Mus as players say it: no suits, and like cards together."""

from collections import Counter
from collections.abc import Iterable

from game.locales.words import Words
from game.mus.hands import CHICA, DUPLES, GRANDE, JUEGO, PARES, Hand


class HandWords:
    def __init__(self, words: Words) -> None:
        self._words = words

    def rank(self, rank: int, count: int = 1) -> str:
        message = "mus-rank" if count == 1 else "mus-ranks"
        return self._words.phrase(message, rank=rank)

    def cards(self, ranks: Iterable[int]) -> str:
        """As in "dos reyes, sota y as"."""
        groups = list(Counter(ranks).items())
        if [count for _, count in groups] == [1, 3]:  # "Cuatro y tres ases" would sound like a sum.
            groups.reverse()
        return self._words.listing(
            self._words.phrase("mus-alike", count=count, rank=self.rank(rank, count))
            for rank, count in groups
        )

    def pares(self, hand: Hand) -> str:
        if not (pares := hand.pares):
            return self._words.phrase("mus-no-pares")
        four_alike = pares.kind == DUPLES and pares.high == pares.low
        return self._words.phrase(
            "mus-pares",
            kind=4 if four_alike else pares.kind,
            high=self.rank(pares.high, 2),
            low=self.rank(pares.low or pares.high, 2),
        )

    def points(self, hand: Hand) -> str:
        kind = "real" if hand.is_real else "juego" if hand.holds(JUEGO) else "punto"
        return self._words.phrase("mus-points", kind=kind, points=hand.points)

    def holding(self, hand: Hand) -> str:
        """As in "duples de reyes y sotas, juego de 40"."""
        return self._words("mus-holding", pares=self.pares(hand), points=self.points(hand))

    def in_lance(self, hand: Hand, lance: str) -> str:
        """What a hand wins a lance with."""
        if lance in (GRANDE, CHICA):
            return self.cards(hand.ranks if lance == GRANDE else reversed(hand.ranks))
        if lance == PARES:
            return self.pares(hand)
        return self.points(hand) if hand.points == 31 else str(hand.points)
