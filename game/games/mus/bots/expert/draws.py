"""How a hand changes in the mus: who cuts, what is kept, and what comes of it."""

from functools import cache
from itertools import combinations

import numpy as np

from game.engine.cards import DECK
from game.games.mus.bots.kinds import LANCES, Kinds, Vector, above
from game.games.mus.hands import CHICA, HAND_CARDS, JUEGO, PUNTO

# People do not all keep the same cards: a discard worth this much less is e times rarer.
_TASTE = 0.08
# The share of people who set more store by the chica, and the stones that they add for the best.
_FOR_CHICA, _CHICA_BONUS = 0.3, 2.0
_ODD_DISCARDS = 0.02
USUAL_CUTTING = 0.28
_WAVERING = 0.055
# However many cards are thrown, this share of a rank may be left. So may the old stock's cards.
_LEFT_OVER = 0.25


class Draws:
    def __init__(self, kinds: Kinds) -> None:
        self._kinds = kinds
        options = [
            (kind, kept)
            for kind, hand in enumerate(kinds.hands)
            for size in range(HAND_CARDS)
            for kept in sorted(set(combinations(hand.ranks, size)))
        ]
        keeps = {kept: index for index, kept in enumerate(sorted({kept for _, kept in options}))}
        # From each set of ranks kept to each kind of hand.
        self._served = np.array([kinds.chances(kept, kept) for kept in keeps], np.float32)
        self._kind = np.array([kind for kind, _ in options])
        self._kept = np.array([keeps[kept] for _, kept in options])
        self._thrown = np.array([HAND_CARDS - len(kept) for _, kept in options])
        for_chica = self._choices(kinds.worth + _CHICA_BONUS * kinds.standing[CHICA] ** 4)
        self._chosen = (1 - _FOR_CHICA) * self._choices(kinds.worth) + _FOR_CHICA * for_chica
        order = np.argsort(kinds.worth, kind="stable")
        self._rank = np.empty(len(order))
        self._rank[order] = kinds.dealt[order].cumsum() - kinds.dealt[order] / 2
        poor = kinds.dealt * (1 - self.cuts(USUAL_CUTTING))
        held = np.array([[kept.count(rank) for rank in kinds.ranks] for kept in keeps])
        thrown = (poor[self._kind] * self._chosen) @ (kinds.counts[self._kind] - held[self._kept])
        # The share of each rank that goes with one card thrown away.
        self._waste = thrown / thrown.sum() / [kinds.in_deck[rank] for rank in kinds.ranks]
        once = self.served(poor)
        # What a stranger holds in the lances, without a serving and after one.
        self.usual = (kinds.dealt, once)
        self._spreads = {
            (lance, served): self._spread(lance, usual)
            for lance in LANCES
            for served, usual in enumerate(self.usual)
        }

    def cuts(self, rate: float) -> Vector:
        """How likely each kind of hand is to cut, for somebody who cuts that often."""
        whim = 0.22 * rate
        return whim * rate + (1 - whim) * above(self._rank, 1 - rate, _WAVERING)

    def stock(self, players: int, thrown_unseen: int, is_reshuffled: bool) -> Vector:
        """How much likelier each kind is to be served than from a whole deck.

        Nobody throws reyes, so the stock grows rich in them, until it is made of the discards.
        """
        if is_reshuffled:
            by_rank = _LEFT_OVER + (1 - _LEFT_OVER) * len(DECK) * self._waste
        else:
            undealt = 1 - players * HAND_CARDS / len(DECK)
            by_rank = np.maximum(1 - thrown_unseen * self._waste / undealt, _LEFT_OVER)
        return np.asarray(np.exp(self._kinds.counts @ np.log(by_rank)), np.float32)

    def served(
        self, before: Vector, thrown: int | None = None, stock: Vector | None = None
    ) -> Vector:
        """The chance of each kind after a discard, of so many cards if that is known."""
        weights = before[self._kind] * self._chosen
        if thrown is not None:
            weights = (weights + 1e-3 * before[self._kind]) * (self._thrown == thrown)
        kept = np.bincount(self._kept, weights, len(self._served)).astype(np.float32)
        # Not `@`, which may wake a pool of threads.
        if stock is not None:
            kept /= np.einsum("kh,h->k", self._served, stock)
        after = np.einsum("k,kh->h", kept, self._served).astype(float)
        after *= 1 if stock is None else stock
        return np.asarray(
            (1 - _ODD_DISCARDS) * after / after.sum() + _ODD_DISCARDS * self._kinds.dealt
        )

    def strengths(self, lance: str, served: bool, before: int, after: int) -> Vector:
        """Each kind's chance against strangers, so many of them nearer the mano and so many not."""
        below, at_most = self._spreads[lance, served]
        return np.asarray(below**before * at_most**after)

    def _choices(self, worth: Vector) -> Vector:
        """How often each discard is made from its hand, by one who values hands so."""
        liking = np.exp((self._served @ worth)[self._kept] / _TASTE)
        return np.asarray(liking / np.bincount(self._kind, liking)[self._kind])

    def _spread(self, lance: str, usual: Vector) -> tuple[Vector, Vector]:
        kinds = self._kinds
        speaks = ~kinds.holds[JUEGO] if lance == PUNTO else kinds.holds[lance]
        mass = np.bincount(kinds.levels[lance], usual * speaks)
        at_most = mass.cumsum() / mass.sum()
        return (at_most - mass / mass.sum())[kinds.levels[lance]], at_most[kinds.levels[lance]]


@cache
def draws_of(kinds: Kinds) -> Draws:
    return Draws(kinds)
