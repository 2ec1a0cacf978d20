"""Samples of the whole deal, and the chance of winning the juego in each."""

import random
from math import perm

import numpy as np

from game.engine.right_of_way import give_way
from game.games.mus.betting import Lance
from game.games.mus.bots.expert.beliefs import Beliefs
from game.games.mus.bots.expert.win_chance import win_chances
from game.games.mus.bots.kinds import Indices, Vector
from game.games.mus.hands import CHICA, DECLARED, GRANDE, HAND_CARDS, JUEGO, PARES, PUNTO

# The stones that betting is expected to add to each lance still to come.
_BETS_TO_COME = 0.6
_SAMPLES_TO_ONE_KEPT = 3
# The ordered ways to draw n cards of a rank, indexed by the cards left of it and n.
_DRAWS = np.array([[perm(left, n) for n in range(6 * HAND_CARDS + 1)] for left in range(9)], float)


class Samples:
    """Weighted samples of every seat's hand. Each array has a column for each sample."""

    def __init__(self, beliefs: Beliefs, count: int, rng: random.Random) -> None:
        self._view = view = beliefs.view
        self._kinds = beliefs.kinds
        setup, lance = view.setup, view.lance
        self._side = setup.side_of(beliefs.seat)
        self._sides = np.arange(setup.sides)[:, None]
        self._rival_sides = [side for side in range(setup.sides) if side != self._side]
        # `hands` has the kind of each seat's hand, and `weights` each sample's probability.
        generator = np.random.default_rng(rng.getrandbits(64))
        self.hands = self._sample(beliefs, count, generator)
        self.grader = beliefs.grader(self.hands, generator)
        self.weights = self._weigh(beliefs)
        self._resample(generator)
        self._matchup = beliefs.matchup()
        self._needs = setup["target"] - np.array(view.scores, float)[:, None]
        self._own = self._own_stones(lance.name) + (lance.name == PUNTO)
        self._earlier = [self._count(each) for each in view.lances[:-1] if each.speakers]
        order = (GRANDE, CHICA, PARES, JUEGO)
        self._later = [self._expect(name) for name in order[len(view.lances) :]]
        self._otherwise = self._needs - sum(self._earlier) - sum(self._later)

    def best_of(self, lance: str, seats: list[int]) -> Indices:
        """Returns the seat with the best hand. Ties go to the first of `seats`."""
        give_way()
        best: Indices = self._kinds.levels[lance][self.hands[seats]].argmax(axis=0)
        return np.take(seats, best)

    def side_of(self, seats: Indices) -> Indices:
        return seats % self._view.setup.sides

    def win_chances_if(self, winner: Indices | int, at_once: int, at_count: int) -> Vector:
        """Returns the chance of winning the juego in each sample, if `winner` takes this lance.

        The lance pays `at_once` stones now and `at_count` at the count, which stops as soon as a
        side reaches the target.
        """
        give_way()
        wins = self._sides == winner
        gains = [wins * at_once, *self._earlier, wins * (self._own + at_count), *self._later]
        left = self._otherwise - wins * (self._own + at_once + at_count)
        still_needed = np.maximum(left, 0.1)
        chances = win_chances(
            still_needed[self._side], still_needed[self._rival_sides], self._matchup
        )
        if left.min() > 0:
            return chances
        needs, lances_short = self._needs, np.zeros(left.shape, np.int8)
        for gain in gains:
            needs = needs - gain
            lances_short += needs > 0
        ours, theirs = lances_short[self._side], lances_short[self._rival_sides].min(axis=0)
        return np.where(ours == theirs, chances, ours < theirs)

    def _sample(self, beliefs: Beliefs, count: int, rng: np.random.Generator) -> Indices:
        """Samples each seat's hand, stratified by strength in this lance to reduce noise."""
        order = np.argsort(self._kinds.levels[self._view.lance.name], kind="stable")
        hands = np.full((self._view.setup.players, count), beliefs.my_kind)
        for seat, chances in beliefs.hands.items():
            hands[seat] = rng.permutation(_systematic_sample(order, chances, count, rng))
        return hands

    def _weigh(self, beliefs: Beliefs) -> Vector:
        """Returns importance weights that correct for sampling each hand independently.

        The hands share one deck, and a bet is evidence about the bettor's whole side.
        """
        kinds, others = self._kinds, self.hands[beliefs.others]
        left = [kinds.in_deck[rank] - beliefs.gone.count(rank) for rank in kinds.ranks]
        alone = np.maximum(_DRAWS[left, kinds.counts].prod(axis=1), 1)
        weights = 1 / alone[others].prod(axis=0)
        for of_rank, spare in zip(kinds.counts.T, left, strict=True):
            weights *= _DRAWS[spare][of_rank[others].sum(axis=0)]
        # With very few samples, all of them may be impossible.
        weights = weights if weights.any() else weights + 1
        weights *= beliefs.joint_weights(self.hands, self.grader)
        return np.asarray(weights / weights.sum())

    def _resample(self, rng: np.random.Generator) -> None:
        """Resamples down to fewer samples for the search, by weight and still stratified."""
        lance, count = self._view.lance, max(len(self.weights) // _SAMPLES_TO_ONE_KEPT, 1)
        levels = self._kinds.levels[lance.name][self.hands]
        ours = self.side_of(self.best_of(lance.name, list(lance.speakers))) == self._side
        rivals = [seat for seat in lance.speakers if self._view.setup.side_of(seat) != self._side]
        order = np.lexsort((levels[rivals].max(axis=0), ours))
        kept, times = np.unique(
            _systematic_sample(order, self.weights, count, rng), return_counts=True
        )
        self.hands, self.weights = self.hands[:, kept], times / count
        self.grader.keep(kept)

    def _own_stones(self, lance: str) -> Vector:
        by_seat = self._kinds.own[lance][self.hands]
        return np.asarray(
            by_seat.reshape(-1, len(self._sides), by_seat.shape[1]).sum(axis=0), float
        )

    def _count(self, lance: Lance) -> Vector:
        """Returns the stones that each side will score at the count for a finished lance."""
        seats = [
            seat for seat in lance.speakers if self._view.setup.side_of(seat) in lance.standing
        ]
        en_paso = lance.name not in DECLARED and lance.bettor is None
        stones = self._own_stones(lance.name) + lance.stake * lance.is_accepted + en_paso
        return np.asarray((self._sides == self.side_of(self.best_of(lance.name, seats))) * stones)

    def _expect(self, name: str) -> Vector:
        """Returns the stones that each side can expect from a lance still to come."""
        seats = self._view.setup.round_from(self._view.mano)
        best, stones = self.best_of(name, seats), self._own_stones(name)
        if name == JUEGO:
            at_punto = ~stones.any(axis=0)
            best, stones = np.where(at_punto, self.best_of(PUNTO, seats), best), stones + at_punto
        elif name == CHICA:
            stones = stones + 1
        bets = _BETS_TO_COME * ((stones > 0).sum(axis=0) > 1)
        return np.asarray((self._sides == self.side_of(best)) * (stones + bets))


def _systematic_sample(
    order: Indices, chances: Vector, count: int, rng: np.random.Generator
) -> Indices:
    """Draws `count` indices by systematic sampling along `order`."""
    so_far = chances[order].cumsum()
    marks = (np.arange(count) + rng.random()) / count * so_far[-1]
    return np.asarray(order[np.searchsorted(so_far, marks)])
