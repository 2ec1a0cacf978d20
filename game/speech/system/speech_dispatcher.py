"""Speaks through Speech Dispatcher, which reports when each line ends."""

import contextlib
import queue
import threading
import time
from collections.abc import Iterator
from html import escape

from game.locales.languages import without_region
from game.speech.line import Line, State
from game.speech.system.backend import Backend, GoneError
from game.speech.system.libspeechd import Connection, ListedVoice
from game.speech.voice import Traits, VoiceChoice

_TRAITS = Traits("Speech Dispatcher", is_screen_reader=False, reports_ends=True)
_MOST_VOICES = 40
# Words a minute at rates -100, 0 and 100, as its eSpeak module is set up.
_SLOWEST, _NORMAL, _FASTEST = 80, 170, 449
_LAST_WORD = "last"
# The sound before a mark has surely been played this long after the mark is reported.
_MARK_LEAD_SECONDS = 0.05
# The delay before a line sounds. With eSpeak at its usual rate it is from 20 to 90 ms.
_START_SECONDS = 0.06


def marked_up(text: str) -> str:
    """Returns SSML with a mark after the last word, since the message ends up to 1.4 s later.

    eSpeak reaches a mark after "?" or "!" only after that pause, and reads out a lone full stop.
    """
    words = text.rstrip("?!:;, ") or text
    tail = text[len(words) :]
    return f'<speak>{escape(words, quote=False)}<mark name="{_LAST_WORD}"/>{tail}</speak>'


def rate_for(speed: float, usual_rate: int) -> int:
    """Returns the rate, from -100 to 100, that is `speed` times as fast as the user's usual one."""

    def span(is_fast: bool) -> float:
        return (_FASTEST - _NORMAL if is_fast else _NORMAL - _SLOWEST) / 100

    wanted = speed * (_NORMAL + usual_rate * span(usual_rate > 0))
    return max(-100, min(100, round((wanted - _NORMAL) / span(wanted > _NORMAL))))


class SpeechDispatcher(Backend):
    def __init__(self) -> None:
        self._connection: Connection | None = None
        self._usual_rate = 0
        self._choice = VoiceChoice()
        self._applied: tuple[VoiceChoice, ListedVoice | None] | None = None
        # The lines that the server has not finished, by message number.
        self._lines: dict[int, Line] = {}
        # The server's reports: a message's number, and whether it is over or only its words are.
        self._reports: queue.SimpleQueue[tuple[int, bool]] = queue.SimpleQueue()
        self._last_word_at = 0.0
        self._listed: list[ListedVoice] | None = None
        self._lister: threading.Thread | None = None

    def connect(self, choice: VoiceChoice) -> Traits | None:
        self._choice = choice
        # Listing blocks the server for a second, so it is done only once a voice has been named.
        on_offer = self._on_offer() if choice.name or self._listed else None
        if self._listed and not on_offer:
            return None
        voice = next((each for each in on_offer or () if each.name == choice.name), None)
        if self._applied and self._applied[1] and voice is None:
            self.close()  # Only a new connection has the default module and voice again.
        with self._calling() as connection:
            if self._applied != (choice, voice):
                if voice:
                    connection.set("output_module", voice.module)
                connection.set("language", choice.language)
                if voice:
                    connection.set("synthesis_voice", voice.name)
                connection.set("voice_rate", rate_for(choice.rate / 100, self._usual_rate))
                self._applied = (choice, voice)
        return _TRAITS

    def say(self, line: Line) -> None:
        self.follow()
        only_a_pause_is_left = (
            self._lines
            and not any(each.is_open for each in self._lines.values())
            and time.monotonic() - self._last_word_at > _MARK_LEAD_SECONDS
        )
        if line.interrupt or only_a_pause_is_left:
            self.stop()
        with self._calling() as connection:
            self._lines[connection.say(marked_up(line.text))] = line
        line.state, line.speed = State.SOUNDING, self._choice.rate / 100
        line.delay = _START_SECONDS / line.speed

    def stop(self) -> None:
        self._finish_all(State.ENDED)
        with self._calling() as connection:
            connection.cancel()

    def follow(self) -> None:
        while not self._reports.empty():
            number, is_over = self._reports.get()
            if line := self._lines.pop(number, None) if is_over else self._lines.get(number):
                line.state, self._last_word_at = State.ENDED, time.monotonic()

    def voices(self) -> list[str] | None:
        on_offer = self._on_offer()
        return None if on_offer is None else [each.name for each in on_offer[:_MOST_VOICES]]

    def close(self) -> None:
        self._finish_all(State.UNKNOWN)
        if self._connection:
            self._connection.close()
        self._connection = self._applied = None

    def _on_offer(self) -> list[ListedVoice] | None:
        if self._listed is None:
            if not (self._lister and self._lister.is_alive()):
                self._lister = threading.Thread(target=self._list, name="voices", daemon=True)
                self._lister.start()
            return None
        language = self._choice.language
        voices = (
            each
            for each in self._listed
            if without_region(each.language) == without_region(language)
        )
        return sorted(voices, key=lambda voice: "+" in voice.name)  # Variants last.

    def _list(self) -> None:
        with contextlib.suppress(GoneError), contextlib.closing(Connection()) as connection:
            self._listed = connection.voices()

    def _finish_all(self, state: State) -> None:
        while self._lines:
            if (line := self._lines.popitem()[1]).is_open:
                line.state = state

    def _marked(self, number: int, mark: str) -> None:
        if mark == _LAST_WORD:
            self._reports.put((number, False))

    @contextlib.contextmanager
    def _calling(self) -> Iterator[Connection]:
        try:
            if self._connection is None:
                self._connection = Connection()
                self._connection.notify(
                    lambda number: self._reports.put((number, True)), self._marked
                )
                self._usual_rate = self._connection.rate()
            yield self._connection
        except GoneError:
            self.close()
            raise
