"""Turns text into samples with the eSpeak NG library."""

import contextlib
import ctypes
import re
import threading
from collections.abc import Iterator
from functools import cache
from typing import Any

from game.audio.voice_sound import VOICE_RATE

_SYNCHRONOUS = 2
_DO_NOT_EXIT = 0x8000
_UTF8 = 1
_SPARE_VOICE = "es"
_RATE_PARAMETER, _PITCH_PARAMETER = 1, 3
_NORMAL_WORDS_A_MINUTE, _NORMAL_PITCH = 175, 50
# eSpeak keeps a file's whole path in 160 bytes or little more.
_LONGEST_PATH = 120
_Callback = ctypes.CFUNCTYPE(
    ctypes.c_int, ctypes.POINTER(ctypes.c_short), ctypes.c_int, ctypes.c_void_p
)


class Espeak:
    def __init__(self, library: str, data: str) -> None:
        self._library = ctypes.CDLL(library)
        self._lock = threading.Lock()
        # eSpeak cannot open a long or non-ASCII path, so such a folder is made the current one.
        self._awkward_folder = None if data.isascii() and len(data) <= _LONGEST_PATH else data
        path = b"." if self._awkward_folder else data.encode()
        with self._using_library():
            if self._library.espeak_Initialize(_SYNCHRONOUS, 0, path, _DO_NOT_EXIT) != VOICE_RATE:
                raise OSError("eSpeak did not start")
        self._chunks: list[bytes] = []
        self._callback = _Callback(self._collect)
        self._library.espeak_SetSynthCallback(self._callback)
        self._setting: tuple[str, int, int] | None = None

    def synthesise(self, text: str, voice: str, rate: int, pitch: int = _NORMAL_PITCH) -> bytes:
        """Returns the speech as 16-bit mono samples. Any thread may call this."""
        library, encoded = self._library, text.encode()
        with self._using_library():
            if self._setting != (voice, rate, pitch):
                # A player's own language may name a voice that eSpeak lacks.
                spare = re.sub("^[^+]*", _SPARE_VOICE, voice)
                if all(library.espeak_SetVoiceByName(each.encode()) for each in (voice, spare)):
                    raise OSError(f"eSpeak has no voice {voice}")
                words_a_minute = _NORMAL_WORDS_A_MINUTE * rate // 100
                library.espeak_SetParameter(_RATE_PARAMETER, words_a_minute, 0)
                library.espeak_SetParameter(_PITCH_PARAMETER, pitch, 0)
                self._setting = (voice, rate, pitch)
            size = ctypes.c_size_t(len(encoded) + 1)
            library.espeak_Synth(encoded, size, 0, 1, 0, _UTF8, None, None)
            pcm = b"".join(self._chunks)
            self._chunks.clear()
        silent_samples = (len(pcm) - len(pcm.lstrip(b"\0"))) // 2  # Up to 0.1 s before p, t or k.
        return pcm[2 * silent_samples :]

    @contextlib.contextmanager
    def _using_library(self) -> Iterator[None]:
        folder = self._awkward_folder
        with self._lock, contextlib.chdir(folder) if folder else contextlib.nullcontext():
            yield

    def _collect(self, samples: Any, count: int, _events: int) -> int:
        if count > 0:
            self._chunks.append(ctypes.string_at(samples, 2 * count))
        return 0


@cache
def shared_espeak() -> Espeak:
    """Returns the process's only instance, since the library keeps global state."""
    import espeakng_loader

    return Espeak(espeakng_loader.get_library_path(), espeakng_loader.get_data_path())
