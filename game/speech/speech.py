"""Speaks through the first back end that answers, deciding afresh for every line."""

import contextlib
from functools import cached_property

from game.audio.mixer import Mixer
from game.speech.builtin_voice import BuiltinVoice
from game.speech.prism_voice import PrismVoice
from game.speech.tolk_voice import TolkVoice
from game.speech.voice import Voice, VoiceChoice


class Speech:
    def __init__(self, mixer: Mixer) -> None:
        # "auto", "builtin" or "none".
        self.mode = "auto"
        self.choice = VoiceChoice()
        # Only while at a table with no listener, so that the next player still finds a voice.
        self.muted = False
        self._builtin = BuiltinVoice(mixer)
        self._last: Voice | None = None

    def current(self) -> Voice | None:
        """The back end that would speak now."""
        return next((voice for voice in self._candidates() if voice.name()), None)

    def say(self, text: str, interrupt: bool) -> Voice | None:
        """Returns the back end that took the line."""
        if self.muted:
            return None
        plain = text.replace("\0", "")  # cytolk refuses a NUL, and any subclass of str.
        speaker = next((v for v in self._candidates() if v.say(str(plain), interrupt)), None)
        if speaker is not self._last:
            self.stop()
            self._last = speaker
        return speaker

    def stop(self) -> None:
        if self._last:
            self._last.stop()

    def update(self) -> bool:
        """True asks to be called again soon."""
        return any([voice.update() for voice in self._candidates()])  # noqa: C419

    def _candidates(self) -> list[Voice]:
        voices: list[Voice] = []
        if self.mode == "auto" and self._system:
            voices.append(self._system)
        if self.mode != "none":
            voices.append(self._builtin)
        for voice in voices:
            voice.choice = self.choice
        return voices

    @cached_property
    def _system(self) -> Voice | None:
        """Only one of the two libraries is installed; see requirements.txt."""
        for backend in (TolkVoice, PrismVoice):
            with contextlib.suppress(ImportError, OSError, RuntimeError):
                return backend()
        return None
