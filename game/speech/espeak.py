"""eSpeak NG as a function from text to samples."""

import ctypes
import os
import sys
from functools import cache
from typing import Any

from game.audio.voice_sound import VOICE_RATE

_SYNCHRONOUS = 2
_DO_NOT_EXIT = 0x8000
_UTF8 = 1
_RATE_PARAMETER = 1
_NORMAL_WORDS_A_MINUTE = 175
_Callback = ctypes.CFUNCTYPE(
    ctypes.c_int, ctypes.POINTER(ctypes.c_short), ctypes.c_int, ctypes.c_void_p
)


class Espeak:
    def __init__(self) -> None:
        import espeakng_loader

        self._library = ctypes.CDLL(espeakng_loader.get_library_path())
        data = _narrow_path(espeakng_loader.get_data_path())
        if self._library.espeak_Initialize(_SYNCHRONOUS, 0, data, _DO_NOT_EXIT) != VOICE_RATE:
            raise OSError("eSpeak did not start")
        self._chunks: list[bytes] = []
        self._callback = _Callback(self._collect)
        self._library.espeak_SetSynthCallback(self._callback)
        self._setting: tuple[str, int] | None = None

    def synthesise(self, text: str, voice: str, rate: int) -> bytes:
        library = self._library
        if self._setting != (voice, rate):
            if library.espeak_SetVoiceByName(voice.encode()):
                raise OSError(f"eSpeak has no voice {voice}")
            library.espeak_SetParameter(_RATE_PARAMETER, _NORMAL_WORDS_A_MINUTE * rate // 100, 0)
            self._setting = (voice, rate)
        self._chunks.clear()
        encoded = text.encode()
        library.espeak_Synth(encoded, ctypes.c_size_t(len(encoded) + 1), 0, 1, 0, _UTF8, None, None)
        return b"".join(self._chunks)

    def _collect(self, samples: Any, count: int, _events: int) -> int:
        if count > 0:
            self._chunks.append(ctypes.string_at(samples, 2 * count))
        return 0


@cache
def shared_espeak() -> Espeak:
    """The library keeps global state, so a process has one."""
    return Espeak()


def _narrow_path(path: str) -> bytes:
    if sys.platform == "win32":
        # eSpeak opens files by their 8-bit names; the short form of a path has no accents.
        short = ctypes.create_unicode_buffer(1024)
        found = ctypes.windll.kernel32.GetShortPathNameW(path, short, len(short))
        return (short.value if found else path).encode("mbcs", "replace")
    return os.fsencode(path)
