"""Writes to the disk in order, off the path from key to speech, and owes what the disk refuses."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Protocol

Job = Callable[[], None]


class Owner(Protocol):
    def unwritten(self) -> dict[str, bytes]:
        """What its files should hold, by their place in the data folder."""


class Writer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "writer")
        self._last: Future[None] | None = None
        # By owner. Replaced whole, since the loop reads it while the thread works.
        self._owed: dict[Owner, tuple[Job, OSError]] = {}
        self._last_was_taken = True

    @property
    def idle(self) -> bool:
        return self._last is None or self._last.done()

    @property
    def error(self) -> OSError | None:
        """Why something is still unwritten, if anything is."""
        return next((error for _, error in self._owed.values()), None)

    @property
    def is_up_to_date(self) -> bool:
        """Whether nothing is owed, and the disk took the last thing that it was given."""
        return self._last_was_taken and not self._owed

    @property
    def owners(self) -> list[Owner]:
        """Those whose last job is still unwritten."""
        return list(self._owed)

    def unwritten(self) -> dict[str, bytes]:
        self.wait()
        return {place: each for owner in self._owed for place, each in owner.unwritten().items()}

    def run(self, chore: Job) -> None:
        self._last = self._thread.submit(chore)

    def write(self, owner: Owner, job: Job) -> None:
        """If it fails it is kept for `retry`, until the same owner's next job takes its place."""
        self.run(partial(self._attempt, owner, job))

    def forget(self, owner: Owner | None) -> None:
        self.wait()
        self._owed = self._owed_to_others(owner)

    def retry(self) -> None:
        self.run(self._attempt_owed)

    def catch_up(self) -> None:
        """Returns once the disk has all that it will take."""
        self.wait()
        if self._owed:
            self.retry()
            self.wait()

    def wait(self) -> None:
        last, self._last = self._last, None
        if last is not None:
            last.result()

    def close(self) -> None:
        self.retry()
        self._thread.shutdown()

    def _attempt(self, owner: Owner, job: Job) -> None:
        owed = self._owed_to_others(owner)
        try:
            job()
        except OSError as error:
            owed[owner] = (job, error)
        self._last_was_taken = owner not in owed
        self._owed = owed

    def _owed_to_others(self, owner: Owner | None) -> dict[Owner, tuple[Job, OSError]]:
        return {other: debt for other, debt in self._owed.items() if other is not owner}

    def _attempt_owed(self) -> None:
        for owner, (job, _) in self._owed.items():
            self._attempt(owner, job)
