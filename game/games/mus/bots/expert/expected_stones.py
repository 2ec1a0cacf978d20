"""The stones that each kind of hand should win for our side over the four lances."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from game.engine.right_of_way import give_way
from game.games.mus.bots.expert.draws import draws_of
from game.games.mus.bots.kinds import Indices, Kinds, Vector
from game.games.mus.hands import CHICA, GRANDE, JUEGO, PARES, PUNTO
from game.games.mus.view import MusView

# The stones that betting adds for any winner of a lance, and the extra for an unbeatable hand.
_USUAL_BETS = 0.35
_CRUSHING_BETS = 1.8


class _Levels(NamedTuple):
    """A lance's distinct strengths from the worst up, with the stones that each scores and wins."""

    level_of: Indices
    own: Vector
    prize: Vector


def expected_stones(view: MusView, kinds: Kinds, hands: Mapping[int, Vector]) -> Vector:
    """Returns our stones minus a rival side's, for each kind of hand that I might hold.

    `hands` has a distribution for every other seat. They are treated as independent.
    """
    assert view.seat is not None
    setup, order = view.setup, view.setup.round_from(view.mano)
    stones = np.zeros(len(kinds.hands))
    for lance in (GRANDE, CHICA, PARES, JUEGO):
        levels = _levels(kinds, lance)
        # Each level is split by seat, with the mano's on top, so that no two hands tie.
        size, step = len(levels.own) * setup.players, setup.players
        own, prize = levels.own.repeat(step), levels.prize.repeat(step)
        # By side: the chance that no hand is above each place, and its own stones in that case.
        under, held = np.ones((setup.sides, size)), np.zeros((setup.sides, size))
        for seat, hand in hands.items():
            give_way()
            exactly = np.bincount(levels.level_of * step + order[::-1].index(seat), hand, size)
            side, at_most = setup.side_of(seat), exactly.cumsum()
            held[side] = held[side] * at_most + under[side] * (exactly * own).cumsum()
            under[side] *= at_most
        us, mine = setup.side_of(view.seat), levels.level_of * step + order[::-1].index(view.seat)
        best = under.prod(axis=0)
        rest = best / np.maximum(under, 1e-300)
        tops = np.diff(under, prepend=0) * rest
        takes = tops * prize + np.diff(held, prepend=0) * rest
        net = takes[us] - (takes.sum(axis=0) - takes[us]) / (setup.sides - 1)
        by_me = best * (prize + own) + held[us] * rest[us]
        stones += (by_me + _from_above(net) + own * _from_above(tops[us]))[mine]
    return stones


def _from_above(values: Vector) -> Vector:
    return np.asarray(values.sum() - values.cumsum())


@cache
def _levels(kinds: Kinds, lance: str) -> _Levels:
    level_of, holds = kinds.levels[lance], kinds.holds[lance]
    strengths = draws_of(kinds).strengths(lance, False, 1, 1)
    base = 1.0 * (lance in (GRANDE, CHICA))
    prizes = holds * (base + _USUAL_BETS + _CRUSHING_BETS * strengths**4)
    # Punto's levels go below those of juego.
    if lance == JUEGO:
        level_of = np.where(holds, level_of + kinds.levels[PUNTO].max(), kinds.levels[PUNTO])
        prizes = np.where(holds, prizes, 1 + 2 * _USUAL_BETS)
    own, prize = np.zeros((2, level_of.max() + 1))
    own[level_of], prize[level_of] = kinds.own[lance], prizes
    return _Levels(level_of, own, prize)
