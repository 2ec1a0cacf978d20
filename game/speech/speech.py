"""Speaks through the system's voice or screen reader, and through our own when that cannot."""

import re
from collections.abc import Iterable

from game.audio.mixer import Mixer
from game.speech.builtin_voice import BuiltinVoice
from game.speech.line import Line
from game.speech.seat_voices import SeatVoices
from game.speech.system.voice import SystemVoice
from game.speech.voice import Traits, Voice, VoiceChoice

# A NUL ends a line early, and character 1 starts a command to eSpeak, which many readers use.
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class Speech:
    def __init__(self, mixer: Mixer) -> None:
        # "auto", "builtin" or "none".
        self.mode = "auto"
        # It is set only at a table with no listener, so that the next player still has a voice.
        self.muted = False
        self.seats = SeatVoices()
        self.choice = VoiceChoice()
        self._builtin = BuiltinVoice(mixer, self.seats)
        self._system = SystemVoice()
        # The voices that may still be saying our lines. Stopping another would cut others' speech.
        self._used: set[Voice] = set()

    def choose(self, choice: VoiceChoice) -> None:
        self.choice = choice
        for voice in (self._system, self._builtin):
            voice.choose(choice)

    def traits(self) -> Traits | None:
        """Returns the traits of the voice that would speak now, or None if there is none."""
        voice = self._current()
        return voice.traits() if voice else None

    def voices(self) -> list[str] | None:
        """Returns the names of the voices on offer, or None while they are being listed.

        The system's voices are given even while it seems hung, since listing them may be the cause.
        """
        is_there = self.mode == "auto" and self._system.has_a_backend
        return (self._system if is_there else self._builtin).voices()

    @property
    def has_seat_voices(self) -> bool:
        return self.mode != "none" and not self.muted and self._builtin.traits() is not None

    def prepare(self, lines: Iterable[Line]) -> None:
        """Starts making the sound of these seats' calls, so that they are ready when said."""
        for line in lines:
            self._builtin.prepare(line)

    def say(self, line: Line) -> None:
        reader = None if self.muted else self._current()
        if reader is None:
            return
        line.text = _CONTROL_CHARACTERS.sub(" ", line.text)
        line.braille = _CONTROL_CHARACTERS.sub(" ", line.braille)
        voice = self._builtin if line.caller and self.has_seat_voices else reader
        if line.interrupt:
            self._used.discard(voice)
            self.stop()
        self._used.add(voice)
        voice.say(line)
        if voice is not reader and line.braille:
            self._system.braille(line.braille)

    def braille(self, text: str) -> None:
        if not self.muted and self._current() is self._system:
            self._system.braille(_CONTROL_CHARACTERS.sub(" ", text))

    def stop(self) -> None:
        while self._used:
            self._used.pop().stop()

    def update(self) -> None:
        for line in self._system.take_unsaid():
            self._used.add(self._builtin)
            self._builtin.say(line)
        self._builtin.update()

    @property
    def is_working(self) -> bool:
        """Whether `update` should be called again soon."""
        return self._system.is_working or self._builtin.is_working

    def close(self) -> None:
        self._system.close()
        self.seats.close()

    def _current(self) -> Voice | None:
        if self.mode == "auto" and self._system.traits():
            return self._system
        return self._builtin if self.mode != "none" and self._builtin.traits() else None
