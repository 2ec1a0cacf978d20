"""Keeps the process's memory from creeping, and its collector from pausing a key."""

import contextlib
import ctypes
import gc
import sys

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call before any thread starts. glibc would give bots' threads heaps that never shrink."""
    _ask_glibc("mallopt", _M_ARENA_MAX, 1)


def freeze_loaded_objects() -> None:
    """What has been loaded stays for good, so the collector need not go through it again."""
    gc.freeze()
    gc.enable()


def give_back() -> None:
    """glibc keeps what window-sized pictures have freed, in pieces, unless it is asked not to."""
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):  # Another C library.
            getattr(ctypes.CDLL("libc.so.6"), function)(*arguments)
