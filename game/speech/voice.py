"""Defines what the event loop may ask of a voice."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from game.speech.line import Line


class VoiceChoice(NamedTuple):
    language: str = "es"
    # A percentage of the voice's normal rate.
    rate: int = 100
    # With an empty or unknown name, the language's default voice is used.
    name: str = ""


class Traits(NamedTuple):
    name: str
    # A screen reader has its own voice and rate, which the game cannot set.
    is_screen_reader: bool
    reports_ends: bool


class Voice(ABC):
    """A source of speech. It may stop or start working at any time. No method raises or waits."""

    @abstractmethod
    def traits(self) -> Traits | None:
        """Returns the traits of what would speak now, or None if nothing would."""

    @abstractmethod
    def choose(self, choice: VoiceChoice) -> None: ...

    @abstractmethod
    def say(self, line: Line) -> None: ...

    @abstractmethod
    def stop(self) -> None: ...

    @abstractmethod
    def voices(self) -> list[str] | None:
        """Returns the names of the chosen language's voices, or None until they are listed."""

    @property
    @abstractmethod
    def is_working(self) -> bool:
        """Whether a line is waiting or being spoken."""
