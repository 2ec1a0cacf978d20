"""What every speech back end offers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class VoiceChoice:
    language: str = "es"
    # A percentage of the voice's normal rate.
    rate: int = 100
    name: str = ""


class Voice:
    """A back end may stop or start answering at any time, so none of this ever raises."""

    choice = VoiceChoice()

    def name(self) -> str | None:
        """What would speak now, or None if nothing would."""
        raise NotImplementedError

    def say(self, text: str, interrupt: bool) -> bool:
        """Send a line, and report whether it was taken."""
        raise NotImplementedError

    def stop(self) -> None:
        raise NotImplementedError

    def is_screen_reader(self) -> bool:
        return False

    def has_rate(self) -> bool:
        return False

    def voices(self) -> list[str]:
        """The voices on offer for the chosen language."""
        return []

    def last_line_seconds(self) -> float | None:
        """How long the last line takes to say, where that is known."""
        return None

    def update(self) -> bool:
        """Housekeeping between keys. True asks to be called again soon."""
        return False
