"""Finds where lines end by asking a voice, over and over, whether it is speaking."""

import time
from collections.abc import Callable

from game.speech.line import Line, State, finish_all

# NVDA reports silence while a line is only queued, and for ever if its speech is off.
_MOST_SECONDS_TO_START = 1.0
# A report of speech this soon after sending may still be about the line that was just cut.
_STALE_SECONDS = 0.1


class EndWatch:
    def __init__(self) -> None:
        self._lines: list[Line] = []
        self._sent_at = 0.0
        self._has_started = False

    @property
    def is_idle(self) -> bool:
        return not self._lines

    def sent(self, line: Line) -> None:
        if line.interrupt:
            self.finish_all(State.ENDED)
        line.state = State.SOUNDING
        self._lines.append(line)
        self._sent_at, self._has_started = time.monotonic(), False

    def follow(self, is_speaking: Callable[[], bool]) -> None:
        waited = time.monotonic() - self._sent_at
        if self.is_idle or waited < _STALE_SECONDS:
            return
        if is_speaking():
            self._has_started = True
        elif self._has_started:
            self.finish_all(State.ENDED)
        elif waited > _MOST_SECONDS_TO_START:
            self.finish_all(State.UNKNOWN)

    def finish_all(self, state: State) -> None:
        finish_all(self._lines, state)
