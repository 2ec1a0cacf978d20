"""The kinds of hand (hands that differ in more than suits), and vectors of facts about them."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import DECK
from game.engine.setup import Setup
from game.games.mus.hands import CHICA, GRANDE, HAND_CARDS, JUEGO, PARES, PUNTO, Hand, rank_of
from game.games.mus.presets import RULEBOOK
from game.games.mus.signs import SIGNS, is_true, worth_making

Vector = NDArray[np.float64]
Indices = NDArray[np.int64]
LANCES = (GRANDE, CHICA, PARES, JUEGO, PUNTO)
_SIZES = range(HAND_CARDS + 1)
# The ways to end with n cards of a rank, indexed by cards left to draw, cards kept, and n.
_WAYS = np.array(
    [
        [[comb(left, n - kept) if n >= kept else 0 for n in _SIZES] for kept in _SIZES]
        for left in range(9)
    ],
    float,
)


class Kinds:
    """Every kind of hand: 330 at ocho reyes, 715 at cuatro. Each vector has an entry per kind."""

    def __init__(self, setup: Setup) -> None:
        self.in_deck = Counter(rank_of(card, setup) for card in DECK)
        self.ranks = sorted(self.in_deck)
        kinds = combinations_with_replacement(self.ranks, HAND_CARDS)
        self.hands = [Hand.of_ranks(ranks, setup) for ranks in kinds]
        self.index = {hand: index for index, hand in enumerate(self.hands)}
        self.counts = np.array([[hand.ranks.count(r) for r in self.ranks] for hand in self.hands])
        self.holds = {name: np.array([h.holds(name) for h in self.hands]) for name in LANCES}
        # The stones that each hand scores in a lance, apart from bets.
        self.own = {name: np.array([h.own_stones(name) for h in self.hands]) for name in LANCES}
        self.signs = {sign: np.array([is_true(sign, h) for h in self.hands]) for sign in SIGNS}
        usual = [usual_signs(hand) for hand in self.hands]
        self.usual_signs = {sign: np.array([sign in each for each in usual]) for sign in SIGNS}
        # Each hand's place in a lance's order of strength, from 0 for the worst. Ties share one.
        self.levels = {name: self._levels(name) for name in LANCES}
        # The chance of being dealt each kind.
        self.dealt = self.chances(())
        self.standing = {name: self._standing(name) for name in LANCES}
        # Roughly the stones that each hand stands to win.
        self.worth = sum(
            self.holds[name]
            * self.standing[name] ** 2
            * (1.2 * (name != CHICA) + 0.8 + self.own[name])
            for name in (GRANDE, CHICA, PARES, JUEGO)
        ) + 0.4 * (self.own[PARES] + self.own[JUEGO])

    def chances(self, gone: Iterable[int], kept: Iterable[int] = ()) -> Vector:
        """Returns each kind's chance after drawing to `kept`, when `gone` cannot be drawn."""
        gone, kept, ways = list(gone), list(kept), np.ones(len(self.hands))
        for rank, wanted in zip(self.ranks, self.counts.T, strict=True):
            ways *= _WAYS[self.in_deck[rank] - gone.count(rank), kept.count(rank)][wanted]
        return np.asarray(ways / ways.sum())

    def _levels(self, lance: str) -> Indices:
        strengths = [hand.strength(lance) for hand in self.hands]
        order = {strength: level for level, strength in enumerate(sorted(set(strengths)))}
        return np.array([order[strength] for strength in strengths])

    def _standing(self, lance: str) -> Vector:
        """Returns each kind's percentile among the hands that may speak in a lance, from 0 to 1."""
        speaks = ~self.holds[JUEGO] if lance == PUNTO else self.holds[lance]
        mass = np.bincount(self.levels[lance], self.dealt * speaks)
        return np.asarray(((mass.cumsum() - mass / 2) / mass.sum())[self.levels[lance]])


def kinds_of(setup: Setup) -> Kinds:
    return _kinds(setup.preset, bool(setup["real"]))


@cache
def _kinds(preset: str, real: bool) -> Kinds:
    return Kinds(RULEBOOK.setup(players=2, preset=preset, options={"real": real}))


@cache
def usual_signs(hand: Hand) -> tuple[str, ...]:
    """Returns the señas that a player with this hand makes once the mus is cut."""
    return tuple(worth_making(tuple(s for s in SIGNS if s != "30" and is_true(s, hand))))


def soft_threshold(values: Vector, threshold: float, softness: float) -> Vector:
    """Returns a smooth step that rises from 0 to 1 around the threshold."""
    return np.asarray(0.5 + 0.5 * np.tanh((values - threshold) / (2 * softness)))
