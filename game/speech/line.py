"""Holds a line that is to be spoken, and its progress as the voice reports it."""

from collections.abc import MutableSequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.audio.cue import Place


class Caller(NamedTuple):
    """A player who says something aloud."""

    seat: int
    place: Place
    # The names of everybody at the table, since their voices must differ.
    names: tuple[str, ...]
    # Each bot's seat, with the number of the timbre that it has at every table.
    own_timbres: tuple[tuple[int, int], ...] = ()


class State(Enum):
    WAITING = auto()
    SOUNDING = auto()
    # The line was said to its end, or cut off.
    ENDED = auto()
    # The voice will not report the line's end, so the end must be estimated.
    UNKNOWN = auto()


@dataclass(eq=False)
class Line:
    text: str
    interrupt: bool = False
    # What a braille display shows meanwhile; empty leaves it as it is.
    braille: str = ""
    caller: Caller | None = None

    # The voice sets the fields below, from any thread.
    state: State = State.UNKNOWN
    # How many times faster than usual it is said.
    speed: float = 1.0
    # Seconds from being sent to its first sound.
    delay: float = 0.0
    # A screen reader falls silent at any key, which it then reports as the line's end.
    any_key_cuts_it: bool = False

    @property
    def is_open(self) -> bool:
        """Whether the voice is still expected to report this line's end."""
        return self.state in (State.WAITING, State.SOUNDING)


def finish_all(lines: MutableSequence[Line], state: State) -> None:
    """Puts each line in this state, and empties the list."""
    while lines:
        lines.pop().state = state
