"""Plays eSpeak through our mixer. It is the fallback voice, and gives the seats their voices."""

from collections import deque

from game.audio.mixer import Mixer
from game.audio.voice_sound import voice_sound
from game.locales.languages import LANGUAGES
from game.speech.espeak import Espeak, shared_espeak
from game.speech.line import Line, State, finish_all
from game.speech.seat_voices import SeatVoices
from game.speech.voice import Traits, Voice, VoiceChoice

_TRAITS = Traits("eSpeak NG", is_screen_reader=False, reports_ends=True)
# Only `--pace instant` gets this far ahead of the voice.
_MOST_LINES_WAITING = 50


class BuiltinVoice(Voice):
    def __init__(self, mixer: Mixer, seats: SeatVoices) -> None:
        self._mixer = mixer
        self._seats = seats
        self._choice = VoiceChoice()
        self._waiting: deque[Line] = deque(maxlen=_MOST_LINES_WAITING)
        self._in_the_mixer: deque[Line] = deque()
        self._broken = False

    def traits(self) -> Traits | None:
        return _TRAITS if self._engine() else None

    def choose(self, choice: VoiceChoice) -> None:
        self._choice = choice

    def prepare(self, line: Line) -> None:
        if line.caller:
            self._seats.frames(line.text, line.caller, self._choice, self._mixer.mode)

    def say(self, line: Line) -> None:
        if line.interrupt:
            self.stop()
        line.state, line.speed = State.WAITING, self._choice.rate / 100
        self._waiting.append(line)
        self.update()

    def stop(self) -> None:
        self._finish_all(State.ENDED)
        self._mixer.stop_voice()

    def voices(self) -> list[str]:
        return list(LANGUAGES[self._choice.language].voices)

    @property
    def is_working(self) -> bool:
        return bool(self._waiting or self._in_the_mixer)

    def update(self) -> None:
        if not self.is_working:
            return
        if (engine := self._engine()) is None:
            self._finish_all(State.UNKNOWN)
            return
        self._mixer.advance_voice()
        while len(self._in_the_mixer) > self._mixer.voice_pieces:
            self._in_the_mixer.popleft().state = State.ENDED
        try:
            while self._waiting and self._mixer.voice_has_room and self._play(engine):
                self._waiting[0].state = State.SOUNDING
                self._in_the_mixer.append(self._waiting.popleft())
        except OSError:
            self._broken = True

    def _play(self, engine: Espeak) -> bool:
        """Sends the first waiting line to the mixer. Returns False if its sound is not ready."""
        line, choice = self._waiting[0], self._choice
        if line.caller is None:
            language = LANGUAGES[choice.language]
            text, voice = language.respelt(line.text), language.voice(choice.name)
            self._mixer.queue_voice(voice_sound(engine.synthesise(text, voice, choice.rate)))
            return True
        frames = self._seats.frames(line.text, line.caller, choice, self._mixer.mode)
        if is_made := frames.done():
            self._mixer.queue_voice_frames(frames.result())
        return is_made

    def _finish_all(self, state: State) -> None:
        finish_all(self._in_the_mixer, state)
        finish_all(self._waiting, state)

    def _engine(self) -> Espeak | None:
        if self._broken or not self._mixer.is_open:
            return None
        try:
            return shared_espeak()
        except (ImportError, OSError, RuntimeError):
            self._broken = True
            return None
