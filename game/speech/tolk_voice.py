"""Windows screen readers (speech and braille) and SAPI, through cytolk."""

from game.speech.voice import Voice


class TolkVoice(Voice):
    """Tolk looks for a reader on every call. It is not thread-safe: keep it on the event loop."""

    def __init__(self) -> None:
        from cytolk import tolk

        self._tolk = tolk
        tolk.try_sapi(True)
        tolk.load()
        # SAPI can be present and yet fail to speak.
        self._failed: str | None = None

    def name(self) -> str | None:
        detected: str | None = self._tolk.detect_screen_reader()
        return None if detected == self._failed else detected

    def say(self, text: str, interrupt: bool) -> bool:
        taken = bool(self._tolk.output(text, interrupt))
        self._failed = None if taken else self._tolk.detect_screen_reader()
        return taken

    def stop(self) -> None:
        self._tolk.silence()

    def is_screen_reader(self) -> bool:
        return self.name() not in (None, "SAPI")
