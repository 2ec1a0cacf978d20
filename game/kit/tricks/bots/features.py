"""Describes a position to the network, as it is known to the seat that has just played."""

from typing import NamedTuple

import numpy as np

from game.kit.arrays import Floats, Ints
from game.kit.tricks.bots import bits
from game.kit.tricks.bots.bits import BEATEN_BY, BIT, SUIT, SWAPS_WITH, TRUMPS

FEATURES = 158
_MOST_PLAYERS = 6


class Position(NamedTuple):
    """Seats are counted from the mover, who is 0. `TrickDeals` explains the fields."""

    sides: int
    allows_swaps: bool
    # How many seats have yet to play to the trick.
    to_come: int
    mine: Ints
    unseen: Ints
    shown: Ints
    lacks: Ints
    turned: Ints
    led: Ints
    best: Ints
    winner: Ints
    pot: Ints
    points: Ints
    lead: Ints


def describe(at: Position) -> Floats:
    """Returns a column for each deal. The plain suits are counted together, since all are alike."""
    players, count, is_open = len(at.shown), np.bitwise_count, at.to_come > 0
    is_rival = np.arange(players) % at.sides > 0
    rivals_to_come = int(is_rival[1 : at.to_come + 1].sum())
    rivals_hold = np.bitwise_or.reduce(at.shown[is_rival])
    partners_hold = np.bitwise_or.reduce(at.shown[~is_rival]) & at.unseen
    threats = BEATEN_BY[at.best] * is_open & at.unseen & ~partners_hold
    best, masters = BIT[at.best] * is_open, at.mine & bits.above(at.unseen)
    tricks_left = (count(at.mine | at.unseen).astype(int) + 1) // players
    is_ours, pot = at.winner % at.sides == 0, at.pot * is_open / 20
    my_points, unseen_points = bits.points_in(at.mine), bits.points_in(at.unseen)
    amounts = [
        at.lead / 40,
        np.tanh(at.lead / (10 + my_points + unseen_points)),
        at.lead / np.sqrt(10 + my_points + unseen_points) / 5,
        at.points / 60,
        np.tanh((at.points - 60) / 6),
        np.tanh((at.points - at.lead - 60) / 6),
        np.tanh((at.points + at.pot * is_open - 60) / 6),
        np.tanh((at.points - at.lead + at.pot * is_open - 60) / 6),
        pot * is_ours,
        pot * ~is_ours,
        is_ours * is_open,
        is_ours * (threats == 0) * is_open,
        count(threats & TRUMPS) / 5,
        count(threats & ~TRUMPS) / 5,
        my_points / 20,
        unseen_points / 60,
        count(at.mine & TRUMPS) / 2,
        count(at.unseen & TRUMPS) / 5,
        count(masters & TRUMPS) / 2,
        count(at.mine & SUIT[at.best]) * is_open / 2,
        (at.mine & BIT[SWAPS_WITH[at.turned]] > 0) * at.allows_swaps,
        *((at.winner == seat) * (not is_open) for seat in range(_MOST_PLAYERS)),
    ]
    table = [
        *(rivals_to_come == n for n in range(3)),
        (at.to_come - rivals_to_come) / 2,
        is_open and not is_rival[at.to_come],
        at.to_come / 3,
        at.allows_swaps,
        *(players == n for n in (3, 4, 6)),
        at.sides > 2,
    ]
    stage = (1 << tricks_left) - 1
    trumps = [at.mine, at.unseen, best, BIT[at.turned], rivals_hold, partners_hold, stage]
    return np.vstack(
        [
            bits.trump_ranks(trumps),
            bits.plain_ranks([at.mine, at.unseen, best, threats, masters]) / 2,
            np.array(amounts, np.float32),
            np.broadcast_to(np.array(table, np.float32)[:, None], (len(table), len(best))),
        ]
    )
