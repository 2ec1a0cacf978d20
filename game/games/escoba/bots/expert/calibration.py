"""Measured results of each level, which calibrate the chances that hints and reviews quote."""

from typing import NamedTuple

from game.engine.advice import Levels
from game.games.escoba.bots.expert.deals import Rules


class LevelStats(NamedTuple):
    """How one level's deals go against experts, as measured by tools/tune_chances.py."""

    # How much less a side of this level scores than a side of experts, as a share of usual points.
    shortfall: float
    # A deal's variance and the leader's points in it, as multiples of those in `later_deals`.
    variance: float
    pace: float


# The figures of `easy` and of `normal`, for each kind of table.
LEVEL_STATS = {
    "sum, two": (LevelStats(0.82, 0.9, 1.13), LevelStats(0.15, 1.16, 0.94)),
    "sum, teams": (LevelStats(0.77, 0.89, 1.11), LevelStats(0.11, 1.12, 0.93)),
    "sum, alone": (LevelStats(0.51, 0.9, 1.17), LevelStats(0.15, 0.99, 1.07)),
    "fifteen, two": (LevelStats(0.89, 0.91, 1.34), LevelStats(0.12, 1.16, 1.08)),
    "fifteen, teams": (LevelStats(0.92, 0.97, 1.4), LevelStats(0.24, 1.06, 1.11)),
    "fifteen, alone": (LevelStats(0.51, 0.97, 1.41), LevelStats(-0.02, 0.92, 1.22)),
    "scopone": (LevelStats(2.22, 1.12, 2.27), LevelStats(0.5, 1.14, 1.05)),
}


def kind_of_table(rules: Rules) -> str:
    if rules.all_dealt:
        return "scopone"
    seating = "two" if rules.players == 2 else "alone" if rules.sides == rules.players else "teams"
    return f"{'fifteen' if rules.capture.by_fifteen else 'sum'}, {seating}"


def stats_at(levels: Levels, rules: Rules) -> list[LevelStats]:
    """Returns each seat's figures, from its level and the kind of table.

    People count as experts: the advised one is assumed to follow the advice, and others to play as
    well.
    """
    easy, normal = LEVEL_STATS[kind_of_table(rules)]
    by_level: dict[str | None, LevelStats] = {"easy": easy, "normal": normal}
    return [by_level.get(level, normal._replace(shortfall=0.0)) for level in levels]
