"""One way to reach a screen reader or a system voice. Any of its calls may hang."""

from abc import ABC, abstractmethod

from game.speech.line import Line
from game.speech.voice import Traits, VoiceChoice


class GoneError(Exception):
    """What was speaking no longer answers."""


class Backend(ABC):
    @abstractmethod
    def connect(self, choice: VoiceChoice) -> Traits | None:
        """Get ready to speak as chosen, if that can be done. It is asked every few seconds."""

    @abstractmethod
    def say(self, line: Line) -> None:
        """Sets the line's state once the line has gone out."""

    @abstractmethod
    def stop(self) -> None: ...

    @abstractmethod
    def follow(self) -> None:
        """Bring the state of its lines up to date. It is called often while any is open."""

    def braille(self, text: str) -> None:
        """Most have no display."""
        return

    def voices(self) -> list[str] | None:
        """Called from the event loop, so it must not wait."""
        return []

    def close(self) -> None:
        return
