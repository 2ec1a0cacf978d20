"""Wraps Speech Dispatcher's C library, since Prism neither reports ends nor clears its queue."""

import ctypes
import itertools
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from game.speech.system.backend import GoneError

_THREADED = 1
_SSML = 1
_MESSAGE_PRIORITY = 2
_END, _INDEX_MARKS, _CANCEL = 2, 4, 8
_Callback = ctypes.CFUNCTYPE(None, ctypes.c_size_t, ctypes.c_size_t, ctypes.c_int)
_MarkCallback = ctypes.CFUNCTYPE(
    None, ctypes.c_size_t, ctypes.c_size_t, ctypes.c_int, ctypes.c_char_p
)


class _Callbacks(ctypes.Structure):
    """The public fields at the start of an SPDConnection."""

    _fields_ = (
        *((name, _Callback) for name in ("begin", "end", "cancel", "pause", "resume")),
        ("mark", _MarkCallback),
    )


class _Voice(ctypes.Structure):
    _fields_ = tuple((name, ctypes.c_char_p) for name in ("name", "language", "variant"))


class ListedVoice(NamedTuple):
    module: str
    name: str
    language: str


@cache
def _library() -> Any:
    try:
        library = ctypes.CDLL("libspeechd.so.2")
    except OSError:
        return None
    library.spd_open.restype = ctypes.POINTER(_Callbacks)
    library.spd_list_modules.restype = ctypes.POINTER(ctypes.c_char_p)
    library.spd_list_synthesis_voices.restype = ctypes.POINTER(ctypes.POINTER(_Voice))
    return library


class Connection:
    def __init__(self) -> None:
        self._library = _library()
        self._handle = self._library and self._library.spd_open(b"sobremesa", None, None, _THREADED)
        if not self._handle:
            raise GoneError

    def notify(self, ended: Callable[[int], None], marked: Callable[[int, str], None]) -> None:
        """Sets the callbacks. Each is given a message's number, on the library's own thread."""
        self._ended = _Callback(lambda number, *_: ended(number))
        self._marked = _MarkCallback(lambda number, _, __, mark: marked(number, mark.decode()))
        callbacks = self._handle.contents
        callbacks.end = callbacks.cancel = self._ended
        callbacks.mark = self._marked
        for kind in (_END, _INDEX_MARKS, _CANCEL):
            self._call("set_notification_on", kind)
        self._call("set_data_mode", _SSML)

    def say(self, ssml: str) -> int:
        """Queues a message, and returns its number."""
        return self._call("say", _MESSAGE_PRIORITY, ssml.encode())

    def cancel(self) -> None:
        self._call("cancel")

    def rate(self) -> int:
        return int(self._library.spd_get_voice_rate(self._handle))

    def set(self, what: str, value: str | int) -> None:
        self._call(f"set_{what}", value.encode() if isinstance(value, str) else value)

    def voices(self) -> list[ListedVoice]:
        """Returns the voices of every output module. With eSpeak's 13,000 this takes seconds."""
        library, found = self._library, []
        modules = library.spd_list_modules(self._handle)
        for module in _until_null(modules):
            library.spd_set_output_module(self._handle, module)
            voices = library.spd_list_synthesis_voices(self._handle)
            for voice in _until_null(voices):
                facts = (module, voice.contents.name, voice.contents.language)
                found.append(
                    ListedVoice(*((each or b"").decode(errors="replace") for each in facts))
                )
            if voices:
                library.free_spd_voices(voices)
        if modules:
            library.free_spd_modules(modules)
        return found

    def close(self) -> None:
        self._library.spd_close(self._handle)

    def _call(self, function: str, *arguments: object) -> int:
        result: int = getattr(self._library, f"spd_{function}")(self._handle, *arguments)
        if result < 0:
            raise GoneError
        return result


def _until_null(array: Any) -> Iterator[Any]:
    return itertools.takewhile(bool, (array[n] for n in itertools.count()) if array else ())
