"""Asks PulseAudio whether it has an output, since SDL 2.32 crashes on one that has none."""

import ctypes
import os
import sys

from game.audio.cue import RATE

# From pulse/def.h and pulse/sample.h.
_PLAYBACK, _NO_SUCH_ENTITY, _S16LE = 1, 5, 3


class _SampleSpec(ctypes.Structure):
    _fields_ = (("format", ctypes.c_int), ("rate", ctypes.c_uint32), ("channels", ctypes.c_uint8))


def has_no_output() -> bool:
    """Returns True only if SDL would reach a PulseAudio server, and that server has no output."""
    drivers = os.environ.get("SDL_AUDIODRIVER") or "pulse"
    if sys.platform != "linux" or "pulse" not in drivers.lower():
        return False
    try:
        library = ctypes.CDLL("libpulse-simple.so.0")
    except OSError:
        return False
    library.pa_simple_new.restype = ctypes.c_void_p
    spec, error, name = _SampleSpec(_S16LE, RATE, 2), ctypes.c_int(), b"Sobremesa"
    stream = library.pa_simple_new(
        None, name, _PLAYBACK, None, name, ctypes.byref(spec), None, None, ctypes.byref(error)
    )
    if stream:
        library.pa_simple_free(ctypes.c_void_p(stream))
    return not stream and error.value == _NO_SUCH_ENTITY
