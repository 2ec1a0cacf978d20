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
    "sum, two": Form(0.88, 0.14, 1.0, 0.9),
    "sum, teams": Form(1.2, 0.4, 1.1, 0.9),
    "sum, alone": Form(0.5, 0.25, 1.0, 0.9),
    "fifteen, two": Form(0.88, 0.14, 1.0, 1.0),
    "fifteen, teams": Form(0.8, 0.3, 1.1, 1.0),
    "fifteen, alone": Form(0.4, 0.05, 1.0, 1.1),
    "scopone": Form(1.7, 0.3, 1.7, 1.1),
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
