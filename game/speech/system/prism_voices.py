"""Speaks with the system voices of Windows and macOS, through Prism."""

import contextlib
import math
import re
import time
from collections import deque
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from game.locales.languages import without_region
from game.speech.line import Line, State, finish_all
from game.speech.system.backend import Backend, GoneError
from game.speech.system.end_watch import EndWatch
from game.speech.system.prism_library import Prism, calling_prism
from game.speech.system.sapi_registry import registered_voices
from game.speech.voice import Traits, VoiceChoice

# How many times slower and faster than normal each speaks at the ends of Prism's scale; the last
# two are guesses. SAPI leads because its default voice is the one that its users have chosen.
_RANGES = {"SAPI": (3.0, 3.0), "OneCore": (2.0, 6.0), "AVSpeech": (2.0, 4.0), "Spiel": (3.0, 3.0)}
_SAPI_STEP = 1 / 20
# Prism gives a SAPI voice this language when it finds none.
_PRISMS_GUESS = "en-us"
# An engine that fails to speak is left alone for this long, because each try delays a line.
_REST_SECONDS = 30.0


class _Voice(NamedTuple):
    engine: "_Engine"
    number: int
    name: str
    # This is empty if it is not known.
    language: str


class _Engine:
    def __init__(self, name: str, backend: Any) -> None:
        self.name = name
        self.backend = backend
        self.failed_at = -math.inf
        self.voices = [
            _Voice(self, n, backend.get_voice_name(n), backend.get_voice_language(n).lower())
            for n in range(backend.voices_count)
        ]
        self.default = backend.voice
        self._usual_rate = backend.rate
        if name == "SAPI":
            self._correct_from_the_registry()

    def use(self, voice: _Voice, speed: float) -> None:
        self.backend.voice = voice.number
        slowest, fastest = _RANGES[self.name]
        rate = self._usual_rate + math.log(speed, fastest if speed > 1 else slowest) / 2
        if self.name == "SAPI":  # Prism truncates to a step, so half a step is added to round.
            rate += math.copysign(_SAPI_STEP / 2, rate - 0.5)
        self.backend.rate = min(1.0, max(0.0, rate))

    def speak(self, text: str) -> None:
        if self.name == "SAPI":  # It takes a line that starts with a bracket for XML.
            text = re.sub(r"^\s*<", "\u2039", text)
        self.backend.speak(text)

    def _correct_from_the_registry(self) -> None:
        languages, default = registered_voices()
        for voice in list(self.voices):
            reported = "" if voice.language == _PRISMS_GUESS else voice.language
            self.voices[voice.number] = voice._replace(
                language=languages.get(voice.name) or reported
            )
        self.default = next((v.number for v in self.voices if v.name == default), self.default)


class PrismVoices(Backend):
    def __init__(self, prism: Prism) -> None:
        self._prism = prism
        self._on_offer: list[_Voice] = []
        self._voice: _Voice | None = None
        self._speed = 1.0
        # OneCore has no queue: a line sent early would cut the one before.
        self._queued: deque[Line] = deque()
        self._ends = EndWatch()

    def connect(self, choice: VoiceChoice) -> Traits | None:
        self._on_offer = self._voices_of(choice.language)
        named = (each for each in self._on_offer if each.name == choice.name)
        usual = next((each for each in self._on_offer if each.language), None)
        voice, speed = next(named, usual), choice.rate / 100
        if voice is None:
            return None
        if self._voice and self._voice.engine is not voice.engine:
            self.stop()
        if (voice, speed) != (self._voice, self._speed):
            self._voice, self._speed = voice, speed
            with self._calling():
                voice.engine.use(voice, speed)
        return Traits(f"{voice.engine.name}, {voice.name}", False, True)

    def say(self, line: Line) -> None:
        if line.interrupt:
            self.stop()
        self._queued.append(line)

    def stop(self) -> None:
        finish_all(self._queued, State.ENDED)
        self._ends.finish_all(State.ENDED)
        with self._calling() as engine:
            engine.backend.stop()

    def follow(self) -> None:
        with self._calling() as engine:
            self._ends.follow(lambda: bool(engine.backend.speaking))
            if self._queued and self._ends.is_idle:
                engine.speak(self._queued[0].text)
                self._queued[0].speed = self._speed
                self._ends.sent(self._queued.popleft())

    def voices(self) -> list[str]:
        return list(dict.fromkeys(each.name for each in self._on_offer))

    def _voices_of(self, language: str) -> list[_Voice]:
        """Returns the voices of a language, defaults first, and then those of no known language."""
        rested = time.monotonic() - _REST_SECONDS
        voices = [
            voice
            for engine in self._engines
            for voice in engine.voices
            if engine.failed_at < rested
            and without_region(voice.language) in (without_region(language), "")
        ]
        return sorted(
            voices, key=lambda each: (not each.language, each.number != each.engine.default)
        )

    @cached_property
    def _engines(self) -> list[_Engine]:
        engines = []
        for name in _RANGES:
            if backend := self._prism.create(name):
                with contextlib.suppress(GoneError), calling_prism():
                    engines.append(_Engine(name, backend))
        return engines

    @contextlib.contextmanager
    def _calling(self) -> Iterator[_Engine]:
        assert self._voice is not None
        try:
            with calling_prism():
                yield self._voice.engine
        except GoneError:
            self._voice.engine.failed_at, self._voice = time.monotonic(), None
            self._queued.clear()
            self._ends.finish_all(State.UNKNOWN)
            raise
