"""What this process holds, as Linux, glibc and Python count it."""

import ctypes
import gc
import os
import platform
import sys
import threading
import time
from pathlib import Path
from typing import NamedTuple

from game.audio.cue import Place
from game.locales.catalogue import catalogue
from game.locales.languages import LANGUAGES
from game.speech.line import Caller

CAN_MEASURE = platform.libc_ver()[0] == "glibc"
_MALLINFO = "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost"


class _Mallinfo(ctypes.Structure):
    _fields_ = [(name, ctypes.c_size_t) for name in _MALLINFO.split()]


class Footprint(NamedTuple):
    # In megabytes: what the system sees, and what has been taken from malloc and not freed.
    resident: float
    heap: float
    # Python's own small objects, which are not in the heap.
    objects: int
    files: int
    threads: list[str]

    @classmethod
    def now(cls):
        gc.collect()
        mallinfo = ctypes.CDLL("libc.so.6").mallinfo2
        mallinfo.restype = _Mallinfo
        heap = mallinfo()
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        return cls(
            pages * os.sysconf("SC_PAGESIZE") / 2**20,
            (heap.uordblks + heap.hblkhd) / 2**20,
            sys.getallocatedblocks(),
            *_files_and_threads_kept(),
        )

    @classmethod
    def less_caches(cls):
        """A bounded cache fills slowly, which looks like a leak and would hide a small one."""
        for name, module in list(sys.modules.items()):
            for function in vars(module).values() if name.startswith("game.") else ():
                if _is_bounded_cache(function):
                    function.cache_clear()
        return cls.now()

    def __str__(self):
        return (
            f"{self.resident:.0f} MB resident, {self.heap:.1f} MB of heap, "
            f"{self.objects} objects, {self.files} files, {len(self.threads)} threads"
        )


def _files_and_threads_kept():
    """The fewest of several readings, since each look for a voice takes some for a moment."""
    files, threads = [], []
    for _ in range(6):
        files.append(len(list(Path("/proc/self/fd").iterdir())))
        threads.append(sorted(thread.name for thread in threading.enumerate()))
        time.sleep(0.15)
    return min(files), min(threads, key=len)


def _is_bounded_cache(function):
    if hasattr(function, "cache_parameters"):
        return function.cache_parameters()["maxsize"] is not None
    return hasattr(function, "cache_clear")  # From cachetools.


def let_threads_end(seconds=20):
    """A closed link lingers to say goodbye, and a closed table's bot to notice that it is closed.

    One that outstays this is left for the count of threads to find.
    """
    deadline = time.monotonic() + seconds
    for thread in threading.enumerate():
        if thread.name.startswith(("network", "bot", "advice", "task", "preload")):
            thread.join(max(deadline - time.monotonic(), 0))


def load_every_message():
    """The game does so for one language as it starts."""
    for messages in map(catalogue, LANGUAGES):
        for path in messages.files():
            messages.parse(path)
        for name in messages._messages:
            messages.bundle().get_message(name)  # Fluent compiles each when it is first asked for.


def load_the_voices(app):
    """Their libraries take memory and files once, whenever a back end is first chosen."""
    chosen = app.settings.speech
    for mode in ("auto", "builtin"):
        app.change(speech=mode)
        app.speech.traits()
    app.change(speech=chosen)
    # The seats' voices have one thread, which starts with their first call.
    caller = Caller(seat=0, names=("Ana",), place=Place(0))
    app.speech.seats.frames("Mus", caller, app.speech.choice, app.mixer.mode).result(timeout=60)
