"""What the event loop may ask of a voice."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from game.speech.line import Line


class VoiceChoice(NamedTuple):
    language: str = "es"
    # A percentage of the voice's normal rate.
    rate: int = 100
    # Empty, or a name that the voice does not know, leaves it to the language.
    name: str = ""


class Traits(NamedTuple):
    name: str
    # A reader keeps its voice and rate to itself; the others let us set them.
    is_screen_reader: bool
    reports_ends: bool


class Voice(ABC):
    """It may stop or start answering at any time, so none of this ever raises or waits."""

    @abstractmethod
    def traits(self) -> Traits | None:
        """Of what would speak now, or None if nothing would."""

    @abstractmethod
    def choose(self, choice: VoiceChoice) -> None: ...

    @abstractmethod
    def say(self, line: Line) -> None: ...

    @abstractmethod
    def stop(self) -> None: ...

    @abstractmethod
    def voices(self) -> list[str] | None:
        """Those on offer for the chosen language, or None while they are being looked for."""

    @property
    @abstractmethod
    def is_working(self) -> bool:
        """Whether it has a line in hand."""
