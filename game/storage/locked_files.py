"""Retries the use of a file that another program, such as an antivirus, has locked for a moment."""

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
# The files that stayed locked for a whole wait. Waiting again at every move would stall the game.
_timed_out: set[tuple[Path, bool]] = set()


class FileLocked(PermissionError):
    """The system refuses a file although its permissions allow it, so another program has it."""


def retry_if_locked(path: Path, act: Callable[[], T], only_reads: bool = False) -> T:
    """Returns the result of `act`, retrying while the file is locked.

    Raises FileLocked in the end.
    """
    use = path, only_reads  # A program that holds a file may still let it be read.
    waits = _may_wait.get() and use not in _timed_out
    deadline = time.monotonic() + PATIENCE_SECONDS * waits
    while True:
        try:
            result = act()
        except OSError as error:
            if not _may_be_locked(path, error):
                raise
            if time.monotonic() >= deadline:
                _timed_out.update([use] * waits)
                raise FileLocked(*error.args) from error
            time.sleep(_PAUSE_SECONDS)
        else:
            _timed_out.discard(use)
            return result


@contextmanager
def without_waiting() -> Iterator[None]:
    """Makes a locked file raise `FileLocked` at once, for a caller that handles it itself."""
    token = _may_wait.set(False)
    try:
        yield
    finally:
        _may_wait.reset(token)


def _may_be_locked(path: Path, error: OSError) -> bool:
    """Returns whether an error may come from a lock and not from the file's permissions.

    Windows reports both in the same way.
    """
    if not isinstance(error, PermissionError) and error.errno != errno.EBUSY:
        return False
    if not os.access(path, os.F_OK):
        return os.access(path.parent, os.W_OK)
    return path.is_file() and all(
        os.access(each, os.R_OK | os.W_OK) for each in (path, path.parent)
    )
