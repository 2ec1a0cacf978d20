"""A model of the mus: which hands cut, which cards are kept, and what is drawn to them."""

from functools import cache
from itertools import combinations

import numpy as np

from game.engine.cards import DECK
from game.games.mus.bots.kinds import LANCES, Kinds, Vector, soft_threshold
from game.games.mus.hands import CHICA, HAND_CARDS, JUEGO, PUNTO

# The softmax temperature of discards, in stones, since people do not all keep the same cards.
_DISCARD_TEMPERATURE = 0.08
# The share of people who favour chica, and the stones that they add for the best chica hand.
_FOR_CHICA, _CHICA_BONUS = 0.3, 2.0
# The share of discards that follow no model, so that no hand is ruled out.
_ODD_DISCARDS = 0.02
# How often a stranger cuts, and how soft the threshold for cutting is.
USUAL_CUTTING = 0.28
_CUT_SOFTNESS = 0.055
# The least share of any rank assumed to be in the stock, before or after a reshuffle.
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
        # The chance of drawing to each kind of hand from each set of ranks kept.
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
        # The share of each rank's cards that one discarded card removes, on average.
        self._removed = thrown / thrown.sum() / [kinds.in_deck[rank] for rank in kinds.ranks]
        once = self.served(poor)
        # A stranger's distribution of hands in the lances, without a serving and after one.
        self.usual = (kinds.dealt, once)
        self._cumulatives = {
            (lance, served): self._cumulative(lance, usual)
            for lance in LANCES
            for served, usual in enumerate(self.usual)
        }

    def cuts(self, rate: float) -> Vector:
        """Returns the chance that each kind of hand cuts, for a player who cuts at this rate."""
        noise = 0.22 * rate
        return noise * rate + (1 - noise) * soft_threshold(self._rank, 1 - rate, _CUT_SOFTNESS)

    def stock(self, players: int, thrown_unseen: int, is_reshuffled: bool) -> Vector:
        """Returns how much likelier each kind is to be drawn from the stock than from a full deck.

        Nobody discards reyes, so the stock grows rich in them, until the discards are reshuffled.
        """
        if is_reshuffled:
            by_rank = _LEFT_OVER + (1 - _LEFT_OVER) * len(DECK) * self._removed
        else:
            undealt = 1 - players * HAND_CARDS / len(DECK)
            by_rank = np.maximum(1 - thrown_unseen * self._removed / undealt, _LEFT_OVER)
        return np.asarray(np.exp(self._kinds.counts @ np.log(by_rank)), np.float32)

    def served(
        self, before: Vector, thrown: int | None = None, stock: Vector | None = None
    ) -> Vector:
        """Returns the chance of each kind after a discard, of `thrown` cards if that is known."""
        weights = before[self._kind] * self._chosen
        if thrown is not None:
            weights = (weights + 1e-3 * before[self._kind]) * (self._thrown == thrown)
        kept = np.bincount(self._kept, weights, len(self._served)).astype(np.float32)
        # This avoids `@`, which may wake a pool of BLAS threads.
        if stock is not None:
            kept /= np.einsum("kh,h->k", self._served, stock)
        after = np.einsum("k,kh->h", kept, self._served).astype(float)
        after *= 1 if stock is None else stock
        return np.asarray(
            (1 - _ODD_DISCARDS) * after / after.sum() + _ODD_DISCARDS * self._kinds.dealt
        )

    def strengths(self, lance: str, served: bool, before: int, after: int) -> Vector:
        """Returns each kind's chance against strangers, of whom `before` win ties against it."""
        below, at_most = self._cumulatives[lance, served]
        return np.asarray(below**before * at_most**after)

    def _choices(self, worth: Vector) -> Vector:
        """Returns how often each discard is made from its hand, given each kind's worth."""
        odds = np.exp((self._served @ worth)[self._kept] / _DISCARD_TEMPERATURE)
        return np.asarray(odds / np.bincount(self._kind, odds)[self._kind])

    def _cumulative(self, lance: str, usual: Vector) -> tuple[Vector, Vector]:
        """Returns the share of hands that each kind beats, and that it beats or ties."""
        kinds = self._kinds
        speaks = ~kinds.holds[JUEGO] if lance == PUNTO else kinds.holds[lance]
        mass = np.bincount(kinds.levels[lance], usual * speaks)
        at_most = mass.cumsum() / mass.sum()
        return (at_most - mass / mass.sum())[kinds.levels[lance]], at_most[kinds.levels[lance]]


@cache
def draws_of(kinds: Kinds) -> Draws:
    return Draws(kinds)
