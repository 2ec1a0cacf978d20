"""The board's squares, and each colour's way over them.

A step counts along one colour's own way, from its yard to its goal. A square is a place on the
board, whoever stands there. A square of the ring is its printed number.
"""

from typing import NamedTuple

COLOURS = ("yellow", "blue", "red", "green")
RING = range(1, 69)
# Each colour's way starts this many squares after the last one's.
ARM = len(RING) // len(COLOURS)
SAFE = frozenset(number + ARM * arm for arm in range(len(COLOURS)) for number in (5, 12, 17))
# These are steps. The lane begins after `ENTRY`, which is the last step on the ring.
YARD, EXIT, ENTRY, GOAL = 0, 1, 64, 72
_FIRST_EXIT = 5
# A square that only one colour can reach is its step, plus this many times that colour's number.
_PRIVATE = 100


def colour_of(seat: int, players: int) -> int:
    """Returns a seat's index in `COLOURS`. Two players sit opposite each other."""
    return 2 * seat if players == 2 else seat


def square_of(colour: int, step: int) -> int:
    if EXIT <= step <= ENTRY:
        return RING[(_FIRST_EXIT - 1 + ARM * colour + step - EXIT) % len(RING)]
    return _PRIVATE * (colour + 1) + step


def colour_and_step(square: int) -> tuple[int, int]:
    """Returns whose yard, lane or goal a square is, and which step of their way."""
    return divmod(square - _PRIVATE, _PRIVATE)


# The square of each step, for each colour.
WAYS = tuple(
    tuple(square_of(colour, step) for step in range(GOAL + 1)) for colour in range(len(COLOURS))
)


def kind_of(square: int) -> str:
    if square in RING:
        return "ring"
    return {YARD: "yard", GOAL: "goal"}.get(colour_and_step(square)[1], "lane")


def number_of(square: int) -> int:
    """Returns the number by which a square of the ring or of a lane is called."""
    return square if square in RING else max(colour_and_step(square)[1] - ENTRY, 0)


class Piece(NamedTuple):
    seat: int
    colour: int
    # This tells it from the other pieces of its colour, and never changes.
    number: int
    step: int

    @property
    def square(self) -> int:
        return WAYS[self.colour][self.step]

    @property
    def is_out(self) -> bool:
        """Whether it is on the ring or in its lane."""
        return YARD < self.step < GOAL

    @property
    def name(self) -> str:
        """The move that moves it, which is where it stands: `casa`, `12` or `p3`."""
        if self.step == YARD:
            return "casa"
        return f"p{self.step - ENTRY}" if self.step > ENTRY else str(self.square)

    def at(self, step: int) -> "Piece":
        return Piece(self.seat, self.colour, self.number, step)

    def distance_to(self, square: int) -> int | None:
        """Returns how many steps lead to a square, or None if it is not on the rest of its way."""
        ahead = WAYS[self.colour][self.step + 1 :]
        return ahead.index(square) + 1 if square in ahead else None
