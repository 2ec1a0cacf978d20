"""Defines the beat, which is the unit of narration, and the paces at which beats follow."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.audio.cue import Cue
from game.locales.words import sentences
from game.speech.line import Caller


@dataclass(frozen=True)
class Beat:
    """A line of narration with its sounds and its caption."""

    text: str = ""
    cues: Sequence[Cue] = ()
    # What the screen shows, if that is not the text. An empty one leaves the last caption up.
    caption: str | None = None
    # The least time it lasts, in seconds at normal pace.
    hold: float = 0.0
    # Seconds for which its cues are heard alone, before the words.
    lead: float = 0.0
    # Whether it is a routine few words, which the next line follows after a shorter pause.
    is_slight: bool = False
    # Whether it is said again after an answer to a key has cut it. Prompts are not.
    resumes: bool = True
    # Whether the key that repeats the last line repeats this one.
    repeats: bool = True
    # Whether the table then waits for Enter, so that a count can be looked at.
    waits: bool = False
    # Whether it keeps its place in the queue, whatever else is dropped, until it has begun.
    insists: bool = False
    # The beat split into parts by speaker, which are said instead when the players have voices.
    aloud: Sequence["Beat"] = ()
    # The player who says such a part. None means the listener's own screen reader or voice.
    caller: Caller | None = None
    # What a braille display shows, if that is not the text.
    braille: str = ""
    # The whole of a prompt whose text leaves out what has just been heard. A braille display shows
    # this, and so does the key that repeats it.
    in_full: str = ""
    # Words the beat afresh, in case the language changes while it waits in the queue.
    word_again: Callable[[], "Beat"] | None = field(default=None, compare=False, repr=False)

    @property
    def shown(self) -> str:
        return self.text if self.caption is None else self.caption


def worded(word: Callable[[], Beat]) -> Beat:
    """Returns the beat that `word` makes, able to be worded again later."""
    return replace(word(), word_again=word)


def reworded(beat: Beat) -> Beat:
    """Returns a beat in the current language. Cues that have sounded do not come back."""
    again = beat.word_again() if beat.word_again else beat
    if (again.text, again.shown) == (beat.text, beat.shown) or not (again.text or again.shown):
        return beat
    aloud = again.aloud if beat.cues else [replace(part, cues=()) for part in again.aloud]
    return replace(beat, text=again.text, caption=again.caption, aloud=aloud)


def joined(first: Beat, second: Beat) -> Beat:
    return Beat(
        sentences(first.text, second.text),
        [*first.cues, *second.cues],
        caption=sentences(first.shown, second.shown),
        aloud=in_parts(first, second),
        in_full=second.in_full and sentences(first.in_full or first.text, second.in_full),
    )


def in_parts(*beats: Beat) -> list[Beat]:
    """Returns the `aloud` parts of beats told as one, or none if no player speaks in them."""
    parts: list[Beat] = []
    if any(beat.aloud for beat in beats):
        for part in (part for beat in beats for part in beat.aloud or [beat]):
            if parts and parts[-1].caller is part.caller is None:  # One voice needs no pause.
                last = parts.pop()
                parts.append(Beat(sentences(last.text, part.text), [*last.cues, *part.cues]))
            elif part.text or part.cues:
                parts.append(Beat(part.text, part.cues, caller=part.caller))
    return parts


class Pace(NamedTuple):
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
    """Returns a line's length in letters as heard, where a digit is a word and a stop a pause."""
    return len(text) + 4 * sum(map(str.isdigit, text)) + 3 * sum(map(text.count, ".,;:?!"))
