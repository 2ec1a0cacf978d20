"""What the levels at a table tell the expert who advises a person there."""

from typing import NamedTuple

import numpy as np

from game.engine.advice import Levels
from game.escoba.bots.expert.bits import Floats
from game.escoba.bots.expert.deals import Rules


class Form(NamedTuple):
    """How the deals go at one kind of table. tools/tune_chances.py measures it."""

    # What a side of each level scores less than a side of experts, as a share of the usual points.
    easy: float
    normal: float
    # The variance of a deal, and the leader's points in one, as shares of what `Judge` plays by.
    variance: float
    pace: float


FORMS = {
    "sum, two": Form(easy=0.84, normal=0.15, variance=1.16, pace=0.94),
    "sum, teams": Form(easy=0.7, normal=0.11, variance=1.12, pace=0.93),
    "sum, alone": Form(easy=0.56, normal=0.15, variance=0.99, pace=1.07),
    "fifteen, two": Form(easy=0.91, normal=0.12, variance=1.16, pace=1.08),
    "fifteen, teams": Form(easy=1.03, normal=0.24, variance=1.06, pace=1.11),
    "fifteen, alone": Form(easy=0.63, normal=-0.02, variance=0.92, pace=1.22),
    "scopone": Form(easy=2.1, normal=0.5, variance=1.14, pace=1.05),
}


def kind_of_table(rules: Rules) -> str:
    if rules.all_dealt:
        return "scopone"
    seating = "two" if rules.players == 2 else "alone" if rules.sides == rules.players else "teams"
    return f"{'fifteen' if rules.capture.by_fifteen else 'sum'}, {seating}"


def shortfalls(levels: Levels, form: Form) -> Floats:
    """What each seat scores less than an expert, as a share of a side's usual points.

    The person who is advised is taken to play on as advised, and other people to play as well.
    """
    by_level: dict[str | None, float] = {"easy": form.easy, "normal": form.normal}
    return np.array([by_level.get(level, 0.0) for level in levels])
