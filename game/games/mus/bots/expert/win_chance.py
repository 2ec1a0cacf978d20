"""Estimates the chance of winning the juego, by which the expert values every move."""

import math
from typing import NamedTuple

import numpy as np

from game.games.mus.bots.kinds import Vector

# A lead is divided by `_SPREAD` times the root of the stones left, plus `_LAST_HAND`, so it counts
# for more as the end nears.
_SPREAD = 1.3
_LAST_HAND = 4
_USUAL_TARGET = 40


class Matchup(NamedTuple):
    """The parameters that model the rest of a juego."""

    # The log-odds by which we outplay the rivals over a whole juego, or a row for each rival side.
    edge: Vector | float = 0.0
    # The higher the spread, the less safe a lead is.
    spread: float = _SPREAD


def win_chance(we_need: float, they_need: float) -> float:
    """Returns our chance between two equal sides that each need so many stones."""
    if we_need <= 0 or they_need <= 0:
        return float(we_need <= 0)
    spread = _SPREAD * math.sqrt(we_need + they_need + _LAST_HAND)
    return 1 / (1 + math.exp((we_need - they_need) / spread))


def win_chances(
    we_need: Vector, they_need: Vector, matchup: Matchup, in_hand: float = 0.0
) -> Vector:
    """Returns our chance in many unfinished juegos. `they_need` has a row for each rival side.

    `in_hand` is the stones by which we expect to beat them in this hand.
    """
    nearest = they_need.min(axis=0)
    spread = matchup.spread * np.sqrt(we_need + nearest + _LAST_HAND)
    lead = (they_need - we_need + in_hand) / spread + matchup.edge * np.sqrt(
        nearest / _USUAL_TARGET
    )
    return np.asarray(1 / (1 + np.exp(-lead).sum(axis=0)))


def stone_worth(we_need: float, they_need: float) -> float:
    """Returns what one stone adds to our chance, averaged over the swing of an ordinary hand."""
    gained, lost = win_chance(we_need - 3, they_need), win_chance(we_need, they_need - 3)
    return (gained - lost) / 6
