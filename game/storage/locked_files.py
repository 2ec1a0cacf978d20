"""Waiting for a file that another program, such as an antivirus, has open for a moment."""

import errno
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
PATIENCE_SECONDS = 3.0
_PAUSE_SECONDS = 0.02
_may_wait = ContextVar("may_wait", default=True)
# These have outlasted the wait. Waiting again at every move would make the game crawl.
_given_up_on: set[tuple[Path, bool]] = set()


class FileLocked(PermissionError):
    """Nothing forbids using the file, and yet the system will not allow it."""


def retry_if_locked(path: Path, act: Callable[[], T], only_reads: bool = False) -> T:
    use = path, only_reads  # A program that holds a file may still let it be read.
    waits = _may_wait.get() and use not in _given_up_on
    deadline = time.monotonic() + PATIENCE_SECONDS * waits
    while True:
        try:
            result = act()
        except OSError as error:
            if not _may_be_held(path, error):
                raise
            if time.monotonic() >= deadline:
                _given_up_on.update([use] * waits)
                raise FileLocked(*error.args) from error
            time.sleep(_PAUSE_SECONDS)
        else:
            _given_up_on.discard(use)
            return result


@contextmanager
def without_waiting() -> Iterator[None]:
    """For a caller that has something better to do about `FileLocked`."""
    token = _may_wait.set(False)
    try:
        yield
    finally:
        _may_wait.reset(token)


def _may_be_held(path: Path, error: OSError) -> bool:
    """Windows reports a file in use as it does one that is forbidden."""
    if not isinstance(error, PermissionError) and error.errno != errno.EBUSY:
        return False
    if not os.access(path, os.F_OK):
        return os.access(path.parent, os.W_OK)
    return path.is_file() and all(
        os.access(each, os.R_OK | os.W_OK) for each in (path, path.parent)
    )
