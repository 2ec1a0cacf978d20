"""What the levels at a table tell the expert who advises a person there."""

import math
from collections.abc import Iterable, Mapping
from functools import cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

from game.engine.advice import Levels
from game.engine.setup import Setup
from game.games.mus.bots.expert.outlook import Form
from game.games.mus.bots.expert.styles import ANSWERING, OPENING, SOLID, population
from game.games.mus.bots.kinds import Vector


class Fit(NamedTuple):
    """tools/tune_chances.py fits it to juegos in which one seat follows the hints."""

    # The log-odds by which a side of experts outplays a side of each level over a juego.
    easy: float
    normal: float
    # As in `Form`.
    spread: float


TWO_SIDES = Fit(easy=2.75, normal=1.52, spread=1.48)
# Two rivals who are behind can stake the juego between them, so a lead or an edge counts for less.
MORE_SIDES = Fit(easy=2.05, normal=1.88, spread=4.27)
# The log-odds by which each level's cards beat the expert's reading of them: before the cut, and
# when they take up a bet. `python -m tools.tune_chances mus-lances` measures what is left over.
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


def form_at(levels: Levels, setup: Setup, seat: int, fit: Fit | None = None) -> Form:
    """How a juego goes for a seat's side, which is as good as the mean of its players.

    The person who is advised is taken to play on as advised, and other people to play as well.
    """
    fit = fit or (TWO_SIDES if setup.sides == 2 else MORE_SIDES)
    shortfalls: dict[str | None, float] = {"easy": fit.easy, "normal": fit.normal}
    by_seat = np.array([shortfalls.get(level, 0.0) for level in levels])
    by_side, side = by_seat.reshape(-1, setup.sides).mean(axis=0), setup.side_of(seat)
    return Form(np.delete(by_side, side)[:, None] - by_side[side], fit.spread)


def discounted(
    chance: float, discounts: Mapping[str, float], levels: Levels, rivals: Iterable[int]
) -> float:
    """A chance in a lance, less the rivals' mean discount. A person's is an expert's."""
    if not levels:
        return chance
    wins = chance * math.exp(-fmean(discounts[levels[seat] or "expert"] for seat in rivals))
    return wins / (wins + 1 - chance)


@cache
def styles_of(level: str) -> Vector:
    """How likely a bot of that level is to have each opening and answering style."""
    common = population()[0]
    likely = _OTHER_STYLES * common
    for opening, answering in _STYLES[level]:
        place = OPENING.index(opening), ANSWERING.index(answering)
        likely[place] = common[place]
    return np.asarray(likely / likely.sum())
