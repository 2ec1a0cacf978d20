"""Speaks and sends braille to NVDA, JAWS and other Windows screen readers, through cytolk."""

import ctypes
from collections.abc import Callable
from typing import Any

from game.speech.line import Line, State
from game.speech.system.backend import Backend, GoneError
from game.speech.system.end_watch import EndWatch
from game.speech.system.prism_library import Prism, calling_prism
from game.speech.voice import Traits, VoiceChoice


def load_tolk() -> Any:
    """Returns Tolk's own C functions, from inside cytolk's extension module.

    cytolk's wrappers hold the GIL, so a hung reader would freeze every thread. ctypes releases it.
    """
    from cytolk import tolk

    tolk.add_dll_path()
    library = ctypes.CDLL(tolk.__file__)
    library.Tolk_DetectScreenReader.restype = ctypes.c_wchar_p
    for name in ("Output", "Speak", "Braille", "Silence", "IsSpeaking"):
        getattr(library, f"Tolk_{name}").restype = ctypes.c_bool
    library.Tolk_Load()
    return library


class TolkReaders(Backend):
    def __init__(self, tolk: Any, prism: Prism) -> None:
        self._tolk = tolk
        self._prism = prism
        self._reader: str | None = None
        self._is_speaking: Callable[[], bool] | None = None
        self._ends = EndWatch()

    def connect(self, choice: VoiceChoice) -> Traits | None:
        reader = self._tolk.Tolk_DetectScreenReader()
        if reader != self._reader:
            self._ends.finish_all(State.UNKNOWN)
            self._reader, self._is_speaking = reader, self._speaking_check(reader)
        return Traits(reader, True, self._is_speaking is not None) if reader else None

    def say(self, line: Line) -> None:
        is_one_text = self._for_braille(line.braille) == line.text
        send = self._tolk.Tolk_Output if is_one_text else self._tolk.Tolk_Speak
        if not send(line.text, line.interrupt):
            self._reader = None
            raise GoneError
        if line.braille and not is_one_text:
            self.braille(line.braille)
        line.any_key_cuts_it = True
        if self._is_speaking:
            self._ends.sent(line)
        else:
            line.state = State.UNKNOWN

    def braille(self, text: str) -> None:
        self._tolk.Tolk_Braille(self._for_braille(text))

    def stop(self) -> None:
        self._ends.finish_all(State.ENDED)
        self._tolk.Tolk_Silence()

    def follow(self) -> None:
        try:
            if self._is_speaking:
                self._ends.follow(self._is_speaking)
        except GoneError:
            self._reader = None  # If NVDA comes back, it may be another version.
            raise

    def _for_braille(self, text: str) -> str:
        """Tolk puts JAWS's braille inside a script's string, where a backslash is an escape."""
        return text.replace("\\", "/") if self._reader == "JAWS" else text

    def _speaking_check(self, reader: str | None) -> Callable[[], bool] | None:
        """Returns a function that asks whether the reader is speaking, or None if it cannot say."""
        if reader == "ZoomText":  # For other readers, Tolk always reports silence.
            return lambda: bool(self._tolk.Tolk_IsSpeaking())
        nvda = self._prism.create("NVDA") if reader == "NVDA" else None
        if nvda is None or not nvda.features.supports_is_speaking:
            return None

        def ask_nvda() -> bool:
            with calling_prism():
                return bool(nvda.speaking)

        return ask_nvda
