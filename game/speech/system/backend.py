"""Defines a back end: a way to reach a screen reader or a system voice. Any call may hang."""

from abc import ABC, abstractmethod

from game.speech.line import Line
from game.speech.voice import Traits, VoiceChoice


class GoneError(Exception):
    """The screen reader or voice no longer answers."""


class Backend(ABC):
    @abstractmethod
    def connect(self, choice: VoiceChoice) -> Traits | None:
        """Gets ready to speak as chosen, or returns None. It is called every few seconds."""

    @abstractmethod
    def say(self, line: Line) -> None:
        """Sends a line to be spoken, and sets its state once it has been sent."""

    @abstractmethod
    def stop(self) -> None: ...

    @abstractmethod
    def follow(self) -> None:
        """Updates the state of the lines that were sent. It is called often while any is open."""

    def braille(self, text: str) -> None:
        """Shows text on the braille display. Most back ends have none, and do nothing."""
        return

    def voices(self) -> list[str] | None:
        """Returns the names of the voices. The event loop calls this, so it must not wait."""
        return []

    def close(self) -> None:
        return
