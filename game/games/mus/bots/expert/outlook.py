"""The chance of winning the juego from a score, which is what the expert weighs every move by."""

import math
from typing import NamedTuple

import numpy as np

from game.games.mus.bots.kinds import Vector

# A lead counts for more the less there is left to play.
_SPREAD = 1.3
_LAST_HAND = 4
_USUAL_TARGET = 40


class Form(NamedTuple):
    """How the rest of a juego is expected to go."""

    # The log-odds by which we outplay the rivals over a whole juego, or a row for each rival side.
    edge: Vector | float = 0.0
    # The higher it is, the less safe is a lead.
    spread: float = _SPREAD


def outlook(we_need: float, they_need: float) -> float:
    """Between two sides, each short of the target by so many stones."""
    if we_need <= 0 or they_need <= 0:
        return float(we_need <= 0)
    spread = _SPREAD * math.sqrt(we_need + they_need + _LAST_HAND)
    return 1 / (1 + math.exp((we_need - they_need) / spread))


def outlooks(we_need: Vector, they_need: Vector, form: Form, in_hand: float = 0.0) -> Vector:
    """The same for many unfinished juegos at once, with a row of `they_need` for each rival side.

    `in_hand` is the stones by which we expect to beat them in this hand.
    """
    nearest = they_need.min(axis=0)
    spread = form.spread * np.sqrt(we_need + nearest + _LAST_HAND)
    lead = (they_need - we_need + in_hand) / spread + form.edge * np.sqrt(nearest / _USUAL_TARGET)
    return np.asarray(1 / (1 + np.exp(-lead).sum(axis=0)))


def stone_worth(we_need: float, they_need: float) -> float:
    """What one stone adds to the chance, over the swing of an ordinary hand."""
    gained, lost = outlook(we_need - 3, they_need), outlook(we_need, they_need - 3)
    return (gained - lost) / 6
