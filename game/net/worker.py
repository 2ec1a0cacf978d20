"""Does network work on a thread of its own, so that the window never waits for it."""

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
        """`wake` is called, on the thread, whenever there is something to collect."""
        self._wake = wake
        self._inbox: deque[T | Exception] = deque()
        self._loop = asyncio.SelectorEventLoop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="network", daemon=True)
        atexit.register(self._finish)
        self._thread.start()

    def collect(self) -> Iterator[T]:
        while self._inbox:
            item = self._inbox.popleft()
            if isinstance(item, Exception):
                raise item
            yield item

    def close(self) -> None:
        self._soon(self._closing.set)

    @abstractmethod
    async def _work(self) -> None:
        """Until `_closing` is set."""

    def _report(self, item: T | Exception) -> None:
        self._inbox.append(item)
        self._wake()

    def _soon(self, job: Callable[[], object]) -> None:
        with contextlib.suppress(RuntimeError):  # The work has ended.
            self._loop.call_soon_threadsafe(job)

    def _run(self) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._work())
        except Exception as error:
            self._report(error)
        atexit.unregister(self._finish)

    def _finish(self) -> None:
        """Let the other end hear that we are leaving."""
        self.close()
        self._thread.join(_GOODBYE_SECONDS)
