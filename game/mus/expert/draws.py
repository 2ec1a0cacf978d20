"""How a hand changes in the mus: who cuts, what is kept, and what comes of it."""

from functools import cache
from itertools import combinations

import numpy as np

from game.mus.hands import HAND_CARDS, JUEGO, PUNTO
from game.mus.kinds import LANCES, Kinds, Vector, above

# People do not all keep the same cards: a discard worth this much less is e times rarer.
_TASTE = 0.12
_ODD_DISCARDS = 0.02
USUAL_CUTTING = 0.3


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
        liking = np.exp((self._served @ kinds.worth)[self._kept] / _TASTE)
        self._chosen = liking / np.bincount(self._kind, liking)[self._kind]
        order = np.argsort(kinds.worth, kind="stable")
        self._rank = np.empty(len(order))
        self._rank[order] = kinds.dealt[order].cumsum() - kinds.dealt[order] / 2
        once = self.served(kinds.dealt * (1 - self.cuts(USUAL_CUTTING)))
        # What a stranger holds in the lances, without a serving and after one.
        self.usual = (kinds.dealt, once)
        self._spreads = {
            (lance, served): self._spread(lance, usual)
            for lance in LANCES
            for served, usual in enumerate(self.usual)
        }

    def cuts(self, rate: float) -> Vector:
        """How likely each kind of hand is to cut, for somebody who cuts that often."""
        whim = 0.3 * rate
        return whim * rate + (1 - whim) * above(self._rank, 1 - rate, 0.07)

    def served(self, before: Vector, thrown: int | None = None) -> Vector:
        """The chance of each kind after a discard, of so many cards if that is known."""
        weights = before[self._kind] * self._chosen
        if thrown is not None:
            weights = (weights + 1e-3 * before[self._kind]) * (self._thrown == thrown)
        kept = np.bincount(self._kept, weights, len(self._served)).astype(np.float32)
        # Not `@`, which may wake a pool of threads.
        after = np.einsum("k,kh->h", kept, self._served).astype(float)
        return np.asarray(
            (1 - _ODD_DISCARDS) * after / after.sum() + _ODD_DISCARDS * self._kinds.dealt
        )

    def strengths(self, lance: str, served: bool, before: int, after: int) -> Vector:
        """Each kind's chance against strangers, so many of them nearer the mano and so many not."""
        below, at_most = self._spreads[lance, served]
        return np.asarray(below**before * at_most**after)

    def _spread(self, lance: str, usual: Vector) -> tuple[Vector, Vector]:
        kinds = self._kinds
        speaks = ~kinds.holds[JUEGO] if lance == PUNTO else kinds.holds[lance]
        mass = np.bincount(kinds.levels[lance], usual * speaks)
        at_most = mass.cumsum() / mass.sum()
        return (at_most - mass / mass.sum())[kinds.levels[lance]], at_most[kinds.levels[lance]]


@cache
def draws_of(kinds: Kinds) -> Draws:
    return Draws(kinds)
