"""Speaks through Prism to Orca, VoiceOver, and the Windows screen readers that cytolk lacks."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from game.speech.line import Line, State
from game.speech.system.backend import Backend, GoneError
from game.speech.system.end_watch import EndWatch
from game.speech.system.prism_library import Prism, calling_prism
from game.speech.voice import Traits, VoiceChoice

ALSO_IN_TOLK = ("NVDA", "JAWS", "ZoomText", "SystemAccess")
ONLY_IN_PRISM = ("VoiceOver", "Orca", "ZDSR", "PCTalker", "BoyPCReader", "SenseReader")


class PrismReaders(Backend):
    def __init__(self, prism: Prism, names: Sequence[str]) -> None:
        self._prism = prism
        self._names = names
        self._reader: Any = None
        # The features are kept here, because Prism asks the reader again each time they are read.
        self._features: Any = None
        self._ends = EndWatch()

    def connect(self, choice: VoiceChoice) -> Traits | None:
        if self._reader is None:
            self._reader = next(filter(None, map(self._prism.create, self._names)), None)
            if self._reader is None:
                return None
            self._features = self._reader.features
        return Traits(self._reader.name, True, self._features.supports_is_speaking)

    def say(self, line: Line) -> None:
        with self._calling() as reader:
            reader.speak(line.text, line.interrupt)
        line.any_key_cuts_it = True
        if self._features.supports_is_speaking:
            self._ends.sent(line)
        else:
            line.state = State.UNKNOWN
        self.braille(line.braille)

    def braille(self, text: str) -> None:
        if text and self._features.supports_braille:
            with self._calling() as reader:
                reader.braille(text)

    def stop(self) -> None:
        self._ends.finish_all(State.ENDED)
        if self._features.supports_stop:  # VoiceOver on macOS is cut only by the next line.
            with self._calling() as reader:
                reader.stop()

    def follow(self) -> None:
        with self._calling() as reader:
            self._ends.follow(lambda: bool(reader.speaking))

    @contextmanager
    def _calling(self) -> Iterator[Any]:
        try:
            with calling_prism():
                yield self._reader
        except GoneError:
            self._reader = None
            self._ends.finish_all(State.UNKNOWN)
            raise
