"""Keeps the process's memory from creeping, and its collector from pausing a key."""

import contextlib
import ctypes
import gc
import sys


def settle() -> None:
    """What has been loaded stays for good, so the collector need not go through it again."""
    gc.freeze()
    gc.enable()


def give_back() -> None:
    """glibc keeps what window-sized pictures have freed, in pieces, unless it is asked not to."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):  # Another C library.
            ctypes.CDLL("libc.so.6").malloc_trim(0)
