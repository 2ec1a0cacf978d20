"""Threads share one interpreter, so a search would halve the speed of the answer to a key."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_way_is_clear = threading.Event()
_way_is_clear.set()
# So that nothing can wait for ever on a thread that is waiting for it.
_LONGEST_WAIT_SECONDS = 0.05


@contextmanager
def right_of_way() -> Iterator[None]:
    """For the one thread that answers the player."""
    _way_is_clear.clear()
    try:
        yield
    finally:
        _way_is_clear.set()


def give_way() -> None:
    """For long work, every millisecond or so. The thread that answers never waits for itself."""
    if not _way_is_clear.is_set() and threading.current_thread() is not threading.main_thread():
        _way_is_clear.wait(_LONGEST_WAIT_SECONDS)
