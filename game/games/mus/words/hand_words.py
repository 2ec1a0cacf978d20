"""Words a hand of Mus as players say it: with no suits, and with like cards together."""

from collections import Counter
from collections.abc import Iterable

from game.art.cards import Face
from game.engine.cards import SOTA, Card
from game.engine.setup import Setup
from game.games.mus.hands import CHICA, DUPLES, GRANDE, JUEGO, PAR, PARES, Hand, rank_of
from game.locales.words import Words


class HandWords:
    def __init__(self, words: Words) -> None:
        self._words = words

    def rank(self, rank: int, count: int = 1) -> str:
        message = "mus-rank" if count == 1 else "mus-ranks"
        return self._words.phrase(message, rank=rank)

    def cards(self, ranks: Iterable[int], singled_out: bool = False) -> str:
        """Lists ranks as "dos reyes, sota y as", or if `singled_out` as "la sota y el as"."""
        groups = list(Counter(ranks).items())
        if [count for _, count in groups] == [1, 3]:  # "Cuatro y tres ases" would sound like a sum.
            groups.reverse()
        return self._words.listing(
            self._words.phrase("mus-the-rank", rank=rank)
            if singled_out and count == 1
            else self._words.phrase("mus-alike", count=count, rank=self.rank(rank, count))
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
        """Says a hand's pares and points: "duples de reyes y sotas, juego de 40"."""
        return self._words("mus-holding", pares=self.pares(hand), points=self.points(hand))

    def jugada(self, hand: Hand, at_punto: bool) -> str:
        """Names a hand's medias, duples or points at the showdown. A plain par goes unsaid."""
        parts = []
        if hand.pares and hand.pares.kind != PAR:
            parts.append(self._words.phrase("mus-jugada", kind=hand.pares.kind))
        if hand.holds(JUEGO) or at_punto:
            parts.append(self.points(hand))
        return self._words.listing(parts) if parts else ""

    def in_lance(self, hand: Hand, lance: str) -> str:
        """Says what a hand wins a lance with."""
        if lance in (GRANDE, CHICA):
            return self.cards(hand.ranks if lance == GRANDE else reversed(hand.ranks))
        if lance == PARES:
            return self.pares(hand)
        return self.points(hand) if hand.points == 31 else str(hand.points)


def face_of(card: Card, setup: Setup, words: Words) -> Face:
    """Returns a card's face, marked with what it counts as: in `ocho`, a tres has a rey's R."""
    rank = rank_of(card, setup)
    name = words.phrase("mus-rank", rank=rank) if card.value >= SOTA or rank != card.value else ""
    if rank != card.value:
        name = words.phrase("mus-counts-as", rank=name)
    return Face(card, "spanish", words("mus-corner", rank=rank), name)
