"""Runs network work on its own thread, so that the window never waits for it."""

import asyncio
import atexit
import contextlib
import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")
Wake = Callable[[], None]
_GOODBYE_SECONDS = 2


class Worker(ABC, Generic[T]):
    def __init__(self, wake: Wake) -> None:
        """Starts the thread, which calls `wake` whenever there is something to collect."""
        self._wake = wake
        self._inbox: deque[T | Exception] = deque()
        self._loop = asyncio.SelectorEventLoop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="network", daemon=True)
        atexit.register(self._finish)
        self._thread.start()

    def collect(self) -> Iterator[T]:
        """Yields what the thread has reported, and raises any error that ended its work."""
        while self._inbox:
            item = self._inbox.popleft()
            if isinstance(item, Exception):
                raise item
            yield item

    def close(self) -> None:
        self._call_soon(self._closing.set)

    @abstractmethod
    async def _work(self) -> None:
        """Does the work until `_closing` is set."""

    def _report(self, item: T | Exception) -> None:
        self._inbox.append(item)
        self._wake()

    def _call_soon(self, job: Callable[[], object]) -> None:
        with contextlib.suppress(RuntimeError):  # The event loop may have closed already.
            self._loop.call_soon_threadsafe(job)

    def _run(self) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._work())
        except Exception as error:
            self._report(error)
        atexit.unregister(self._finish)

    def _finish(self) -> None:
        """Closes at exit, and waits briefly so that the other end learns that we are leaving."""
        self.close()
        self._thread.join(_GOODBYE_SECONDS)
