"""Work on the player's files that is too long for the window's thread."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

T = TypeVar("T")


class BackgroundTask(Generic[T]):
    """It starts at once, and never keeps the program from closing."""

    def __init__(self, work: Callable[[], T], share_done: Callable[[], float] = float) -> None:
        self._future: Future[T] = Future()
        self._share_done = share_done
        threading.Thread(target=self._run, args=[work], name="task", daemon=True).start()

    @property
    def share_done(self) -> float:
        return min(self._share_done(), 1.0)

    @property
    def is_done(self) -> bool:
        return self._future.done()

    @property
    def has_succeeded(self) -> bool:
        return self.is_done and self._future.exception() is None

    def result(self) -> T:
        """Raises what the work raised."""
        return self._future.result()

    def cancel(self) -> None:
        """Only the waiting ends: a file half read or half written is of no use to anybody."""

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self._future.set_result(work())
        except Exception as error:
            self._future.set_exception(error)
