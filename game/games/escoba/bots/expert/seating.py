"""What the levels at a table tell the expert who advises a person there."""

from typing import NamedTuple

from game.engine.advice import Levels
from game.games.escoba.bots.expert.deals import Rules


class Form(NamedTuple):
    """How the deals go between one level and experts. tools/tune_chances.py measures it."""

    # What a side of that level scores less than a side of experts, as a share of the usual points.
    shortfall: float
    # The variance of a deal, and the leader's points in one, as shares of what `Judge` plays by.
    variance: float
    pace: float


# For each kind of table, the forms of `easy` and of `normal`.
FORMS = {
    "sum, two": (Form(0.82, 0.9, 1.13), Form(0.15, 1.16, 0.94)),
    "sum, teams": (Form(0.77, 0.89, 1.11), Form(0.11, 1.12, 0.93)),
    "sum, alone": (Form(0.51, 0.9, 1.17), Form(0.15, 0.99, 1.07)),
    "fifteen, two": (Form(0.89, 0.91, 1.34), Form(0.12, 1.16, 1.08)),
    "fifteen, teams": (Form(0.92, 0.97, 1.4), Form(0.24, 1.06, 1.11)),
    "fifteen, alone": (Form(0.51, 0.97, 1.41), Form(-0.02, 0.92, 1.22)),
    "scopone": (Form(2.22, 1.12, 2.27), Form(0.5, 1.14, 1.05)),
}


def kind_of_table(rules: Rules) -> str:
    if rules.all_dealt:
        return "scopone"
    seating = "two" if rules.players == 2 else "alone" if rules.sides == rules.players else "teams"
    return f"{'fifteen' if rules.capture.by_fifteen else 'sum'}, {seating}"


def forms_at(levels: Levels, rules: Rules) -> list[Form]:
    """The `Form` of each seat, from its level and the kind of table.

    The person who is advised is taken to play on as advised, and other people to play as well.
    """
    easy, normal = FORMS[kind_of_table(rules)]
    by_level: dict[str | None, Form] = {"easy": easy, "normal": normal}
    return [by_level.get(level, normal._replace(shortfall=0.0)) for level in levels]
