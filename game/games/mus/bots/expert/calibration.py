"""Measured results of each level, which calibrate the chances that hints and reviews quote."""

import math
from collections.abc import Iterable, Mapping
from functools import cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

from game.engine.advice import Levels
from game.engine.setup import Setup
from game.games.mus.bots.expert.styles import ANSWERING, OPENING, SOLID, population
from game.games.mus.bots.expert.win_chance import Matchup
from game.games.mus.bots.kinds import Vector


class Fit(NamedTuple):
    """Parameters that tools/tune_chances.py fits to juegos in which one seat follows the hints."""

    # The log-odds by which a side of experts outplays a side of each level over a juego.
    easy: float
    normal: float
    # The value for `Matchup.spread`.
    spread: float


TWO_SIDES = Fit(easy=2.75, normal=1.52, spread=1.48)
# With more sides, two trailing rivals can settle the juego with an órdago between them, so a lead
# or an edge counts for less.
MORE_SIDES = Fit(easy=2.05, normal=1.88, spread=4.27)
# The log-odds by which each level's cards turn out better than the expert infers: before the cut,
# and when they take up a bet. `python -m tools.tune_chances mus-lances` measures the remaining
# error.
BEFORE_THE_CUT = {"easy": 0.1, "normal": 0.0, "expert": 0.3}
IF_MET = {"easy": -0.1, "normal": 0.25, "expert": 0.5}
# The opening and answering styles that were fitted to each level, in its tempers.
_STYLES = {
    "easy": [("timid", "hopeful")],
    "normal": [("reader", "reader"), ("wary-reader", "reader"), ("bold-reader", "stubborn-reader")],
    "expert": [("sly", "sly"), (SOLID, SOLID)],
}
# No style fits a level exactly, so every other style keeps this much of its usual share.
_OTHER_STYLES = 0.03


def matchup_at(levels: Levels, setup: Setup, seat: int, fit: Fit | None = None) -> Matchup:
    """Models the juego for a seat's side. Each side is as good as the mean of its players.

    People count as experts: the advised one is assumed to follow the advice, and others to play as
    well.
    """
    fit = fit or (TWO_SIDES if setup.sides == 2 else MORE_SIDES)
    shortfalls: dict[str | None, float] = {"easy": fit.easy, "normal": fit.normal}
    by_seat = np.array([shortfalls.get(level, 0.0) for level in levels])
    by_side, side = by_seat.reshape(-1, setup.sides).mean(axis=0), setup.side_of(seat)
    return Matchup(np.delete(by_side, side)[:, None] - by_side[side], fit.spread)


def discounted(
    chance: float, discounts: Mapping[str, float], levels: Levels, rivals: Iterable[int]
) -> float:
    """Lowers a chance in a lance by the rivals' mean discount. A person counts as an expert."""
    if not levels:
        return chance
    wins = chance * math.exp(-fmean(discounts[levels[seat] or "expert"] for seat in rivals))
    return wins / (wins + 1 - chance)


@cache
def styles_of(level: str) -> Vector:
    """Returns the prior over opening and answering styles for a bot of this level."""
    common = population()[0]
    likely = _OTHER_STYLES * common
    for opening, answering in _STYLES[level]:
        place = OPENING.index(opening), ANSWERING.index(answering)
        likely[place] = common[place]
    return np.asarray(likely / likely.sum())
