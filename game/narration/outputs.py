"""Defines where narration goes: the window's voice and mixer, or those of a phone."""

from collections.abc import Iterable
from typing import Protocol

from game.audio.cue import Cue
from game.speech.line import Line


class Speaker(Protocol):
    def say(self, line: Line) -> None:
        """Starts a line. A speaker that can tell when it ends keeps the line's state current."""

    def stop(self) -> None: ...

    def braille(self, text: str) -> None:
        """Shows text on a braille display, if there is one, without saying it."""
        return

    @property
    def has_seat_voices(self) -> bool:
        """Whether it can say a line in its caller's own voice."""
        return False

    def prepare(self, lines: Iterable[Line]) -> None:
        """Gets ready for lines that will soon be said."""
        return


class CuePlayer(Protocol):
    def play(self, cue: Cue) -> None: ...
