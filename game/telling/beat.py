"""The unit of telling, and the paces at which beats follow each other."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.audio.cue import Cue


@dataclass(frozen=True)
class Beat:
    text: str = ""
    cues: Sequence[Cue] = ()
    # What the screen shows, where that is not the text; empty leaves the last caption up.
    caption: str | None = None
    # The least time it lasts, in seconds at normal pace.
    hold: float = 0.0
    # Seconds for which its cues are heard alone, before the words.
    lead: float = 0.0
    # Whether it is said again after an answer to a key has cut it. Prompts are not.
    resumes: bool = True
    # Whether the table then waits for Enter, so that a count can be looked at.
    waits: bool = False
    # Whether it keeps its place in the queue, whatever else is dropped, until it has begun.
    insists: bool = False

    @property
    def shown(self) -> str:
        return self.text if self.caption is None else self.caption


@dataclass(frozen=True)
class Pace:
    # Seconds of quiet after each line.
    gap: float
    # Stretches the spacing of cues and animations.
    stretch: float
    step_by_step: bool = False

    @property
    def is_instant(self) -> bool:
        return self.stretch == 0


PACES = {
    "instant": Pace(gap=0, stretch=0),
    "fast": Pace(gap=0.1, stretch=0.6),
    "normal": Pace(gap=0.5, stretch=1),
    "slow": Pace(gap=1.4, stretch=1.4),
    "step": Pace(gap=0.1, stretch=1, step_by_step=True),
}


def spoken_length(text: str) -> int:
    """A line's length in letters as heard: a digit is a word, and punctuation a pause."""
    return len(text) + 4 * sum(map(str.isdigit, text)) + 3 * sum(map(text.count, ".,;:?!"))
