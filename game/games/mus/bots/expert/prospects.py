"""What each kind of hand would win for our side over the four lances, against given hands."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from game.engine.right_of_way import give_way
from game.games.mus.bots.expert.draws import draws_of
from game.games.mus.bots.kinds import Indices, Kinds, Vector
from game.games.mus.hands import CHICA, GRANDE, JUEGO, PARES, PUNTO
from game.games.mus.view import MusView

# The stones that betting adds for any winner of a lance, and on top for one who cannot lose it.
_USUAL_BETS = 0.35
_CRUSHING_BETS = 1.8


class _Ladder(NamedTuple):
    """A lance's distinct strengths, from the worst up."""

    rung_of: Indices
    own: Vector
    prize: Vector


def prospects(view: MusView, kinds: Kinds, hands: Mapping[int, Vector]) -> Vector:
    """Our stones less theirs. `hands` has every seat but mine, and they are taken to be apart."""
    assert view.seat is not None
    setup, order = view.setup, view.setup.round_from(view.mano)
    stones = np.zeros(len(kinds.hands))
    for lance in (GRANDE, CHICA, PARES, JUEGO):
        ladder = _ladder(kinds, lance)
        # Each rung is split by seat, the mano's on top, so that no two hands tie.
        size, step = len(ladder.own) * setup.players, setup.players
        own, prize = ladder.own.repeat(step), ladder.prize.repeat(step)
        # By side: the chance that no hand is above each place, and its own stones in that case.
        under, held = np.ones((setup.sides, size)), np.zeros((setup.sides, size))
        for seat, hand in hands.items():
            give_way()
            exactly = np.bincount(ladder.rung_of * step + order[::-1].index(seat), hand, size)
            side, at_most = setup.side_of(seat), exactly.cumsum()
            held[side] = held[side] * at_most + under[side] * (exactly * own).cumsum()
            under[side] *= at_most
        us, mine = setup.side_of(view.seat), ladder.rung_of * step + order[::-1].index(view.seat)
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
def _ladder(kinds: Kinds, lance: str) -> _Ladder:
    rung_of, holds = kinds.levels[lance], kinds.holds[lance]
    strengths = draws_of(kinds).strengths(lance, False, 1, 1)
    base = 1.0 * (lance in (GRANDE, CHICA))
    prizes = holds * (base + _USUAL_BETS + _CRUSHING_BETS * strengths**4)
    if lance == JUEGO:  # Punto is the same ladder's lower half.
        rung_of = np.where(holds, rung_of + kinds.levels[PUNTO].max(), kinds.levels[PUNTO])
        prizes = np.where(holds, prizes, 1 + 2 * _USUAL_BETS)
    own, prize = np.zeros((2, rung_of.max() + 1))
    own[rung_of], prize[rung_of] = kinds.own[lance], prizes
    return _Ladder(rung_of, own, prize)
