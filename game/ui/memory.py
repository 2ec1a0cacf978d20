"""Keeps the process's memory from growing, and the garbage collector from delaying a key."""

import contextlib
import ctypes
import gc
import sys

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Stops glibc giving each thread a heap that never shrinks. Call it before starting any."""
    _ask_glibc("mallopt", _M_ARENA_MAX, 1)


def freeze_loaded_objects() -> None:
    """Enables the collector, and has it skip all that exists now, which stays loaded for good."""
    gc.freeze()
    gc.enable()


def give_back() -> None:
    """Asks glibc to return freed memory, such as that of large pictures, to the system."""
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):  # The C library is not glibc.
            getattr(ctypes.CDLL("libc.so.6"), function)(*arguments)
