"""Pauses the bots and background tasks while the event loop answers a key.

Threads share one interpreter, so a search would otherwise halve the speed of that answer.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_way_is_clear = threading.Event()
_way_is_clear.set()
# A pause has a limit, because the event loop may itself be waiting for the paused thread.
_LONGEST_WAIT_SECONDS = 0.05


@contextmanager
def right_of_way() -> Iterator[None]:
    """Makes `give_way` wait until the block ends. Only the event loop uses it."""
    _way_is_clear.clear()
    try:
        yield
    finally:
        _way_is_clear.set()


def give_way() -> None:
    """Waits while the event loop is busy. A search calls it every millisecond or so."""
    if not _way_is_clear.is_set() and threading.current_thread() is not threading.main_thread():
        _way_is_clear.wait(_LONGEST_WAIT_SECONDS)
