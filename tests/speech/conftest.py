import threading

import pytest

from game.speech.system import switchboard, tolk_readers


class Tolk:
    """Tolk's functions, behaving as its source does."""

    def __init__(self):
        self.reader = "JAWS"
        self.speaking = self.was_seen_speaking = False
        self.spoken, self.brailled = [], []
        self.answers = threading.Event()
        self.answers.set()

    def __getattr__(self, name):
        self.answers.wait()
        return object.__getattribute__(self, f"_{name.removeprefix('Tolk_').lower()}")

    def _detectscreenreader(self):
        return self.reader

    def _speak(self, text, interrupt):
        if self.reader:
            self.speaking, self.was_seen_speaking = True, False
            self.spoken.append((text, interrupt))
        return bool(self.reader)

    def _braille(self, text):
        """For JAWS the text is a string in a script, whose quotes Tolk makes single."""
        if has_braille := self.reader in ("JAWS", "NVDA"):
            self.brailled.append(text.replace('"', "'") if self.reader == "JAWS" else text)
        return has_braille

    def _output(self, text, interrupt):
        return self._speak(text, interrupt) | self._braille(text)

    def _silence(self):
        self.speaking = False
        return bool(self.reader)

    def _isspeaking(self):
        answer = self.was_seen_speaking = self.reader == "ZoomText" and self.speaking
        return answer


@pytest.fixture(autouse=True)
def looks_often(monkeypatch):
    monkeypatch.setattr(switchboard, "_LOOK_AGAIN_SECONDS", 0.05)


@pytest.fixture
def tolk(monkeypatch):
    stand_in = Tolk()
    monkeypatch.setattr(tolk_readers, "load_tolk", lambda: stand_in)
    yield stand_in
    stand_in.answers.set()
