"""Defines the decorator that declares a cue's recipe."""

from collections.abc import Callable
from typing import NamedTuple

from tools.sound.signals import Rng, Signal

Make = Callable[[Rng], Signal]


class Recipe(NamedTuple):
    kind: str
    name: str
    make: Make
    takes: int


RECIPES: list[Recipe] = []


def cue(kind: str, takes: int = 1) -> Callable[[Make], Make]:
    """The function `hand_over` makes the cue `hand-over`, afresh for each take."""

    def declare(make: Make) -> Make:
        RECIPES.append(Recipe(kind, make.__name__.replace("_", "-"), make, takes))
        return make

    return declare
