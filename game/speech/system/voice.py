"""Gives the event loop the system's speech. A thread makes the calls, since any may hang."""

import contextlib
import logging
import math
import queue
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from game.speech.line import Line, State
from game.speech.voice import Traits, Voice, VoiceChoice

if TYPE_CHECKING:  # It is loaded on the thread, and only if it is wanted.
    from game.speech.system.switchboard import Switchboard

Command = Callable[["Switchboard"], None]
# Prism makes its calls to macOS on the main thread, and waits for that to be free.
_HAS_A_THREAD = sys.platform != "darwin"
_HUNG_SECONDS = 2.0
_CLOSING_SECONDS = 0.5


class SystemVoice(Voice):
    def __init__(self) -> None:
        self._choice = VoiceChoice()
        self._switchboard: Switchboard | None = None
        # Putting None in the queue ends the thread.
        self._commands: queue.SimpleQueue[Command | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="speech", daemon=True)
        self._is_ready = threading.Event()
        self._is_started = False
        self._busy_since: float | None = None
        self._lines: list[Line] = []
        self._given_back: deque[Line] = deque()

    def traits(self) -> Traits | None:
        self._start()
        current = self._switchboard.current if self._switchboard else None
        return None if current is None or self._is_hung else current[1]

    @property
    def has_a_backend(self) -> bool:
        return self._switchboard is not None and self._switchboard.current is not None

    def choose(self, choice: VoiceChoice) -> None:
        if choice != self._choice:
            self._choice = choice
            if self._is_started:
                self._send(lambda switchboard: switchboard.choose(choice))

    def say(self, line: Line) -> None:
        if line.interrupt:
            self._given_back.clear()
        line.state = State.WAITING
        self._lines.append(line)

        def say_unless_taken_back(switchboard: "Switchboard") -> None:
            if line in self._lines:
                switchboard.say(line)

        self._send(say_unless_taken_back)

    def braille(self, text: str) -> None:
        self._send(lambda switchboard: switchboard.braille(text))

    def stop(self) -> None:
        self._given_back.clear()
        self._send(lambda switchboard: switchboard.stop())

    def voices(self) -> list[str] | None:
        current = self._switchboard.current if self._switchboard else None
        return current[0].voices() if current else []

    @property
    def is_working(self) -> bool:
        return bool(self._lines)

    def take_unsaid(self) -> list[Line]:
        """Returns the lines that the system could not say, for another voice to say."""
        if self._is_started and not _HAS_A_THREAD:
            self._serve(wait=False)
        unsaid = [self._given_back.popleft() for _ in range(len(self._given_back))]
        self._lines = [line for line in self._lines if line.is_open and line not in unsaid]
        if self._is_hung:
            lines, self._lines = self._lines, []
            unsaid += [line for line in lines if line.state is State.WAITING]
            for line in lines:
                line.state = State.UNKNOWN
        return unsaid

    def close(self) -> None:
        if self._thread.is_alive():
            self._commands.put(None)
            self._thread.join(_CLOSING_SECONDS)

    @property
    def _is_hung(self) -> bool:
        since = self._busy_since
        return since is not None and time.monotonic() - since > _HUNG_SECONDS

    def _send(self, command: Command) -> None:
        self._commands.put(command)
        if not _HAS_A_THREAD:
            self._serve(wait=False)

    def _start(self) -> None:
        """Starts the thread and waits for it once: the greeting depends on what voice there is."""
        if not self._is_started:
            self._is_started = True
            if _HAS_A_THREAD:
                self._thread.start()
                self._is_ready.wait(_HUNG_SECONDS)
            else:
                self._open_switchboard()

    def _run(self) -> None:
        try:
            self._open_switchboard()
            while self._serve(wait=True):
                pass
        except Exception:
            logging.getLogger(__name__).exception("The system's speech has failed")
            self._busy_since = (
                -math.inf
            )  # It then counts as hung, and the built-in voice takes over.
            self._is_ready.set()

    def _open_switchboard(self) -> None:
        from game.speech.system.switchboard import Switchboard

        self._switchboard = Switchboard(self._given_back.append)
        self._switchboard.choose(self._choice)
        self._is_ready.set()

    def _serve(self, wait: bool) -> bool:
        """Runs the queued commands. Returns False once the switchboard has been closed."""
        switchboard = self._switchboard
        assert switchboard is not None
        with contextlib.suppress(queue.Empty):
            command = self._commands.get(wait, switchboard.seconds_to_wait)
            while command:
                with self._calling():
                    command(switchboard)
                command = self._commands.get_nowait()
            switchboard.close()
            return False
        with self._calling():
            switchboard.update()
        return True

    @contextlib.contextmanager
    def _calling(self) -> Iterator[None]:
        self._busy_since = time.monotonic()
        yield
        self._busy_since = None
