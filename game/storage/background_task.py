"""Runs work that is too long for the window's thread, such as replaying a save."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Generic, TypeVar

from game.engine.right_of_way import give_way
from game.engine.steps import between_steps

T = TypeVar("T")


def run_in_background(name: str, work: Callable[[], None]) -> None:
    """Starts `work` on a new thread, which pauses at each `end_step` while a key is answered."""

    def run() -> None:
        between_steps.set(give_way)
        work()

    threading.Thread(target=run, name=name, daemon=True).start()


class BackgroundTask(Generic[T]):
    """Work that starts at once on its own thread, and never keeps the program from closing."""

    def __init__(self, work: Callable[[], T], share_done: Callable[[], float] = float) -> None:
        self._future: Future[T] = Future()
        self._share_done = share_done
        run_in_background("task", partial(self._run, work))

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
        """Waits for the work, and returns its result or raises its error."""
        return self._future.result()

    def cancel(self) -> None:
        """Lets the work finish, because a file that is half read or half written is of no use."""

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self._future.set_result(work())
        except Exception as error:
            self._future.set_exception(error)
