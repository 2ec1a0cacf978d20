"""The kinds of hand, as vectors that the bots can reckon with."""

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
# The ways to hold so many of a rank, by how many are left to draw and how many are kept.
_WAYS = np.array(
    [
        [[comb(left, n - kept) if n >= kept else 0 for n in _SIZES] for kept in _SIZES]
        for left in range(9)
    ],
    float,
)


class Kinds:
    """Every hand that differs from the others in more than its suits: 330 or 715 of them."""

    def __init__(self, setup: Setup) -> None:
        self.in_deck = Counter(rank_of(card, setup) for card in DECK)
        self.ranks = sorted(self.in_deck)
        kinds = combinations_with_replacement(self.ranks, HAND_CARDS)
        self.hands = [Hand.of_ranks(ranks, setup) for ranks in kinds]
        self.index = {hand: index for index, hand in enumerate(self.hands)}
        self.counts = np.array([[hand.ranks.count(r) for r in self.ranks] for hand in self.hands])
        self.holds = {name: np.array([h.holds(name) for h in self.hands]) for name in LANCES}
        self.own = {name: np.array([h.own_stones(name) for h in self.hands]) for name in LANCES}
        self.signs = {sign: np.array([is_true(sign, h) for h in self.hands]) for sign in SIGNS}
        usual = [usual_signs(hand) for hand in self.hands]
        self.usual_signs = {sign: np.array([sign in each for each in usual]) for sign in SIGNS}
        self.levels = {name: self._levels(name) for name in LANCES}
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
        """Of ending with each kind, from these ranks kept, when those others cannot be drawn."""
        gone, kept, ways = list(gone), list(kept), np.ones(len(self.hands))
        for rank, wanted in zip(self.ranks, self.counts.T, strict=True):
            ways *= _WAYS[self.in_deck[rank] - gone.count(rank), kept.count(rank)][wanted]
        return np.asarray(ways / ways.sum())

    def _levels(self, lance: str) -> Indices:
        strengths = [hand.strength(lance) for hand in self.hands]
        order = {strength: level for level, strength in enumerate(sorted(set(strengths)))}
        return np.array([order[strength] for strength in strengths])

    def _standing(self, lance: str) -> Vector:
        """The share of the hands that could speak in a lance which each one beats."""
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
    """Those that a player makes once the mus is cut."""
    return tuple(worth_making(tuple(s for s in SIGNS if s != "30" and is_true(s, hand))))


def above(values: Vector, bar: float, softness: float) -> Vector:
    """A step from 0 to 1 at the bar, with its corners rounded."""
    return np.asarray(0.5 + 0.5 * np.tanh((values - bar) / (2 * softness)))
