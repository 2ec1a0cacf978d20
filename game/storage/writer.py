"""Writes files in order on one thread, so that no key waits for the disk, and retries failures."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Protocol

Job = Callable[[], None]


class Owner(Protocol):
    def unwritten(self) -> dict[str, bytes]:
        """Returns what the owner's files should hold, by their paths in the data folder."""


class Writer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "writer")
        self._last: Future[None] | None = None
        # Each owner's failed job. The dict is replaced and never changed, because the event loop
        # reads it while the thread works.
        self._failed: dict[Owner, tuple[Job, OSError]] = {}
        self._last_succeeded = True

    @property
    def idle(self) -> bool:
        return self._last is None or self._last.done()

    @property
    def error(self) -> OSError | None:
        """The error of a job that is still unwritten, if there is one."""
        return next((error for _, error in self._failed.values()), None)

    @property
    def is_up_to_date(self) -> bool:
        """Whether no job is waiting for a retry and the last write succeeded."""
        return self._last_succeeded and not self._failed

    @property
    def owners(self) -> list[Owner]:
        """The owners whose last job is still unwritten."""
        return list(self._failed)

    def unwritten(self) -> dict[str, bytes]:
        self.wait()
        return {place: each for owner in self._failed for place, each in owner.unwritten().items()}

    def run(self, job: Job) -> None:
        self._last = self._thread.submit(job)

    def write(self, owner: Owner, job: Job) -> None:
        """Queues a job. If it fails, it is kept for `retry` until the same owner's next job."""
        self.run(partial(self._attempt, owner, job))

    def forget(self, owner: Owner | None) -> None:
        self.wait()
        self._failed = self._failed_except(owner)

    def retry(self) -> None:
        self.run(self._retry_failed)

    def catch_up(self) -> None:
        """Waits for the queued jobs, and then tries the failed ones once more."""
        self.wait()
        if self._failed:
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
        failed = self._failed_except(owner)
        try:
            job()
        except OSError as error:
            failed[owner] = (job, error)
        self._last_succeeded = owner not in failed
        self._failed = failed

    def _failed_except(self, owner: Owner | None) -> dict[Owner, tuple[Job, OSError]]:
        return {other: failure for other, failure in self._failed.items() if other is not owner}

    def _retry_failed(self) -> None:
        for owner, (job, _) in self._failed.items():
            self._attempt(owner, job)
