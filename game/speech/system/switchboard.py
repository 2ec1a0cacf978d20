"""Gives each line to the best back end that answers. All of this runs on the speech thread."""

import contextlib
import math
import time
from collections.abc import Callable

from game.speech.line import Line, State
from game.speech.system import tolk_readers
from game.speech.system.backend import Backend, GoneError
from game.speech.system.prism_library import Prism
from game.speech.system.prism_readers import ALSO_IN_TOLK, ONLY_IN_PRISM, PrismReaders
from game.speech.system.prism_voices import PrismVoices
from game.speech.system.speech_dispatcher import SpeechDispatcher
from game.speech.voice import Traits, VoiceChoice

_LOOK_AGAIN_SECONDS = 2.0
_FOLLOW_SECONDS = 0.01


def installed_backends() -> list[Backend]:
    """Returns the back ends, best first."""
    prism = Prism()
    voices = [SpeechDispatcher(), PrismVoices(prism)]
    try:
        tolk = tolk_readers.TolkReaders(tolk_readers.load_tolk(), prism)
    except (ImportError, OSError):
        return [PrismReaders(prism, ALSO_IN_TOLK + ONLY_IN_PRISM), *voices]
    return [tolk, PrismReaders(prism, ONLY_IN_PRISM), *voices]


class Switchboard:
    def __init__(self, give_back: Callable[[Line], None]) -> None:
        """`give_back` is called with each line that no back end can say."""
        self._give_back = give_back
        self._backends = installed_backends()
        self._choice = VoiceChoice()
        self._looked_at = -math.inf
        self._open: list[Line] = []
        # The back end and its traits are one value, so the event loop never sees half a change.
        self.current: tuple[Backend, Traits] | None = None

    @property
    def seconds_to_wait(self) -> float:
        return _FOLLOW_SECONDS if self._open else _LOOK_AGAIN_SECONDS

    def choose(self, choice: VoiceChoice) -> None:
        self._choice = choice
        self._select_backend()

    def say(self, line: Line) -> None:
        self._open.append(line)
        self._try(lambda backend: backend.say(line))

    def stop(self) -> None:
        self._try(lambda backend: backend.stop())

    def braille(self, text: str) -> None:
        self._try(lambda backend: backend.braille(text))

    def update(self) -> None:
        if self._open:
            self._try(lambda backend: backend.follow())
            self._open = [line for line in self._open if line.is_open]
        if time.monotonic() - self._looked_at >= _LOOK_AGAIN_SECONDS:
            self._select_backend()

    def close(self) -> None:
        for backend in self._backends:
            backend.close()

    def _try(self, call: Callable[[Backend], None]) -> None:
        with contextlib.suppress(GoneError):
            if self.current:
                call(self.current[0])
                return
        self._looked_at, self.current = time.monotonic(), self._best()
        # The back end is gone. It may have been restarted, or another may have taken its place.
        for line in self._unsaid():
            with contextlib.suppress(GoneError):
                if self.current:
                    self.current[0].say(line)
                    self._open.append(line)
                    continue
            self.current = None
            self._give_back(line)

    def _unsaid(self) -> list[Line]:
        """Returns the lines that were never sent, and stops following those that were."""
        lines, self._open = self._open, []
        for line in lines:
            if line.state is State.SOUNDING:
                line.state = State.UNKNOWN
        return [line for line in lines if line.state is State.WAITING]

    def _select_backend(self) -> None:
        self._looked_at = time.monotonic()
        before, self.current = self.current, self._best()
        if before and self.current and before[0] is not self.current[0]:
            with contextlib.suppress(GoneError):
                before[0].stop()

    def _best(self) -> tuple[Backend, Traits] | None:
        for backend in self._backends:
            with contextlib.suppress(GoneError):
                if traits := backend.connect(self._choice):
                    return backend, traits
        return None
