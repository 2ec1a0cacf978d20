"""The voice of last resort, played through our own mixer, so that a bare machine speaks."""

from collections import deque

from game.audio.mixer import Mixer
from game.audio.voice_sound import VOICE_RATE
from game.speech.espeak import Espeak, shared_espeak
from game.speech.voice import Voice

_VOICES = {
    "es": {"España": "es", "España, Ana": "es+f3", "Latinoamérica": "es-419"},
    "en": {"Britain": "en", "Britain, Ann": "en+f3", "America": "en-us"},
}
# Only `--pace instant` gets this far ahead of the voice.
_MOST_LINES_WAITING = 50


class BuiltinVoice(Voice):
    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._waiting: deque[str] = deque(maxlen=_MOST_LINES_WAITING)
        self._seconds = 0.0
        self._broken = False

    def name(self) -> str | None:
        return "eSpeak NG" if self._engine() else None

    def say(self, text: str, interrupt: bool) -> bool:
        if self._engine() is None:
            return False
        if interrupt:
            self.stop()
        self._waiting.append(text)
        self.update()
        return not self._broken

    def stop(self) -> None:
        self._waiting.clear()
        self._mixer.stop_voice()

    def has_rate(self) -> bool:
        return True

    def voices(self) -> list[str]:
        return list(_VOICES[self.choice.language])

    def last_line_seconds(self) -> float | None:
        return None if self._waiting else self._seconds

    def update(self) -> bool:
        self._mixer.advance_voice()
        engine = self._engine() if self._waiting else None
        while engine and self._waiting and self._mixer.voice_has_room:
            voice = _VOICES[self.choice.language].get(self.choice.name, self.choice.language)
            try:
                pcm = engine.synthesise(self._waiting.popleft(), voice, self.choice.rate)
            except OSError:
                self._broken = True
                return False
            self._seconds = len(pcm) / 2 / VOICE_RATE
            self._mixer.queue_voice(pcm)
        return self._mixer.advance_voice() or bool(engine and self._waiting)

    def _engine(self) -> Espeak | None:
        if self._broken or not self._mixer.is_open:
            return None
        try:
            return shared_espeak()
        except (ImportError, OSError, RuntimeError):
            self._broken = True
            return None
