"""The 63 squares: what each does, and where it lies on the spiral."""

from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.engine.setup import Setup

START, WELL, GOAL = 1, 31, 63
_GEESE = (5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59)
# The spiral winds anticlockwise through a grid of this many cells a side.
SIDE = 8


class Square(NamedTuple):
    number: int
    kind: str = "plain"
    leads_to: int | None = None
    rolls_again: bool = False
    turns_lost: int = 0

    @property
    def is_special(self) -> bool:
        return self.kind != "plain"


@lru_cache(maxsize=4)
def board(setup: Setup) -> dict[int, Square]:
    special = [
        *(Square(here, "oca", there, there != GOAL) for here, there in pairwise((*_GEESE, GOAL))),
        Square(6, "puente", 12, rolls_again=True),
        Square(12, "puente", 6, rolls_again=True),
        Square(26, "dados", 53, rolls_again=True),
        Square(53, "dados", 26, rolls_again=True),
        Square(19, "posada", turns_lost=setup["inn_turns"]),
        Square(setup["jail_square"], "carcel", turns_lost=setup["jail_turns"]),
        Square(WELL, "pozo"),
        Square(42, "laberinto", 30),
        Square(58, "muerte", START),
        Square(GOAL, "meta"),
    ]
    plain = {number: Square(number) for number in range(START, GOAL + 1)}
    return plain | {square.number: square for square in special}


def path(start: int, roll: int) -> tuple[int, ...]:
    """Returns each square that a roll steps on, bouncing back from the goal."""
    return tuple(GOAL - abs(GOAL - start - step) for step in range(1, roll + 1))


def bounced(steps: tuple[int, ...]) -> bool:
    return GOAL in steps[:-1]


@cache
def cells() -> dict[int, tuple[float, float]]:
    """Returns each square's column and row from the top left. The goal spans the last two cells."""
    found: list[tuple[float, float]] = []
    column, row, across, down = 0, SIDE - 1, 1, 0
    for _ in range(SIDE * SIDE):
        found.append((column, row))
        ahead = (column + across, row + down)
        if ahead in found or not all(0 <= each < SIDE for each in ahead):
            across, down = down, -across
        column, row = column + across, row + down
    *track, one, other = found
    return dict(enumerate([*track, ((one[0] + other[0]) / 2, one[1])], START))
