"""A line on its way to be spoken, and what its voice has found out about it."""

from collections.abc import MutableSequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.audio.cue import Place


class Caller(NamedTuple):
    """A player who says something aloud."""

    seat: int
    place: Place
    # Of everybody at the table, since their voices must differ.
    names: tuple[str, ...]


class State(Enum):
    WAITING = auto()
    SOUNDING = auto()
    # Said to its end, or cut off.
    ENDED = auto()
    # Nobody will tell when it ends.
    UNKNOWN = auto()


@dataclass(eq=False)
class Line:
    text: str
    interrupt: bool = False
    # What a braille display shows meanwhile; empty leaves it as it is.
    braille: str = ""
    caller: Caller | None = None

    # Set by its voice, from any thread.
    state: State = State.UNKNOWN
    # How many times faster than usual it is said.
    speed: float = 1.0
    # Seconds from being sent to its first sound.
    delay: float = 0.0
    # A screen reader falls silent at any key, which it then reports as the line's end.
    any_key_cuts_it: bool = False

    @property
    def is_open(self) -> bool:
        return self.state in (State.WAITING, State.SOUNDING)


def settle(lines: MutableSequence[Line], state: State) -> None:
    """Empties a voice's lines, leaving each in this state."""
    while lines:
        lines.pop().state = state
