"""Keeps the process's memory from growing, and the garbage collector from delaying a key."""

import contextlib
import ctypes
import gc
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE_BYTES = 1 << 20


def tune_allocator() -> None:
    """Makes glibc keep less freed memory. Call it before any thread starts."""
    # Otherwise each thread gets a heap of its own, which never shrinks.
    _ask_glibc("mallopt", _M_ARENA_MAX, 1)
    # Large blocks, such as a long line of speech, stay out of the heap and leave no holes in it.
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE_BYTES)
    _ask_glibc("mallopt", _M_TRIM_THRESHOLD, 2 * _LARGE_BYTES)


def freeze_loaded_objects() -> None:
    """Enables the collector, and has it skip all that exists now, which stays loaded for good."""
    gc.freeze()
    gc.enable()


def give_back() -> None:
    """Frees closed tables, and asks glibc to return freed memory to the system.

    A table is full of cycles, and the collector would leave it for several matches.
    """
    if gc.isenabled():  # It is not during the launch, which a collection would delay.
        gc.collect()
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):  # The C library is not glibc.
            getattr(ctypes.CDLL("libc.so.6"), function)(*arguments)
