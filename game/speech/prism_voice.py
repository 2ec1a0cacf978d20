"""Orca, Speech Dispatcher, VoiceOver and the rest, through Prism."""

import contextlib
import math
import time
from typing import Any

from game.speech.voice import Voice, VoiceChoice

_LOOK_AGAIN_SECONDS = 3.0
_MOST_VOICES = 40


class PrismVoice(Voice):
    def __init__(self) -> None:
        import prism

        self._errors = (prism.PrismError, ValueError, RuntimeError)
        self._context = prism.Context()
        self._backend: Any = None
        self._applied: VoiceChoice | None = None
        self._voices: dict[str, dict[str, int]] = {}
        self._look()

    def name(self) -> str | None:
        return None if self._backend is None else str(self._backend.name)

    def say(self, text: str, interrupt: bool) -> bool:
        if self._backend is None:
            return False
        try:
            self._apply_choice()
            self._backend.output(text, interrupt)
        except self._errors:
            self._backend = None
        return self._backend is not None

    def stop(self) -> None:
        if self._backend is not None:
            with contextlib.suppress(*self._errors):
                self._backend.stop()

    def is_screen_reader(self) -> bool:
        # A reader keeps its rate to itself; the system's voices let us set it.
        return self._backend is not None and not self.has_rate()

    def has_rate(self) -> bool:
        return self._backend is not None and bool(self._backend.features.supports_set_rate)

    def voices(self) -> list[str]:
        return list(self._voices_by_name())

    def update(self) -> bool:
        if not self.is_screen_reader() and time.monotonic() - self._looked > _LOOK_AGAIN_SECONDS:
            self._look()
        return False

    def _look(self) -> None:
        """Take the best back end there is now: a reader may have started since."""
        self._looked = time.monotonic()
        for index in range(self._context.backends_count):
            identity = self._context.id_of(index)
            if self._context.name_of(identity) == self.name():
                return  # They come best first, so nothing after this one is better.
            with contextlib.suppress(*self._errors):
                self._backend = self._context.create(identity)
                self._applied, self._voices = None, {}
                return

    def _apply_choice(self) -> None:
        if self._applied == self.choice:
            return
        self._applied = self.choice
        # A voice that refuses a setting can still speak.
        with contextlib.suppress(*self._errors):
            if self.has_rate():  # Prism's scale is 0 to 1, with normal in the middle.
                self._backend.rate = min(1.0, max(0.0, 0.5 + math.log2(self.choice.rate / 100) / 3))
            if voices := self._voices_by_name():
                self._backend.voice = voices.get(self.choice.name, next(iter(voices.values())))

    def _voices_by_name(self) -> dict[str, int]:
        language, backend = self.choice.language, self._backend
        if backend is None or not backend.features.supports_set_voice:
            return {}
        if language not in self._voices:
            # Speech Dispatcher lists thousands, each variant of each language.
            found: dict[str, int] = {}
            with contextlib.suppress(*self._errors):
                for index in range(backend.voices_count):
                    if backend.get_voice_language(index).lower().split("-")[0] == language:
                        found[backend.get_voice_name(index)] = index
            plainest = sorted(found, key=lambda name: ("+" in name, found[name]))[:_MOST_VOICES]
            self._voices[language] = {name: found[name] for name in plainest}
        return self._voices[language]
