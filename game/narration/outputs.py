"""Where narration goes. The window has a voice and a mixer; another kind of seat brings its own."""

from collections.abc import Iterable
from typing import Protocol

from game.audio.cue import Cue
from game.speech.line import Line


class Speaker(Protocol):
    def say(self, line: Line) -> None:
        """One that can tell when the line ends keeps the line's state up to date."""

    def stop(self) -> None: ...

    @property
    def has_seat_voices(self) -> bool:
        """Whether it can say a line in its caller's own voice."""
        return False

    def prepare(self, lines: Iterable[Line]) -> None:
        """These will soon be said."""
        return


class CuePlayer(Protocol):
    def play(self, cue: Cue) -> None: ...
