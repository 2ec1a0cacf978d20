"""Runs a real process to be measured: presses its keys, and reads its transcript and costs."""

import ctypes
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.storage import files
from game.storage.folder import DataFolder
from tools.build import ROOT
from tools.rig import Screen, SoundServer, stop, until

GAME = [sys.executable, str(ROOT / "main.py")]
EXECUTABLE = ROOT / "dist/linux/sobremesa/sobremesa"
FLOOR = [sys.executable, str(ROOT / "tools/bench/floor.py")]
SINK = "bench"
# SDL takes a key that comes again within 2 ms for one held down, and pygame drops it.
_SAME_KEY_SECONDS = 0.005


def frozen_floor() -> list[str]:
    """Packs the floor with PyInstaller, as the game is packed, and returns its command."""
    work = ROOT / "build/floor"
    places = [f"--{kind}path={work}" for kind in ("work", "spec")] + [f"--distpath={work}/dist"]
    unneeded = [f"--exclude-module={name}" for name in ("numpy", "setuptools", "pkg_resources")]
    packer = [sys.executable, "-m", "PyInstaller", "-y", *places, *unneeded, FLOOR[1]]
    subprocess.run(packer, check=True, capture_output=True)
    return [str(work / "dist/floor/floor")]


class Keyboard:
    """Presses keys through XTest from this process, so that the moment is known exactly."""

    def __init__(self, display: str) -> None:
        self._x, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(display.encode()))
        self._pressed: dict[str, float] = {}

    def press(self, name: str) -> float:
        if (wait := self._pressed.get(name, 0) + _SAME_KEY_SECONDS - time.monotonic()) > 0:
            time.sleep(wait)
        symbols = (self._x.XStringToKeysym(each.encode()) for each in name.split("+"))
        codes = [self._x.XKeysymToKeycode(self._display, symbol) & 0xFF for symbol in symbols]
        for is_down in (1, 0):
            for code in codes:
                self._test.XTestFakeKeyEvent(self._display, code, is_down, 0)
        pressed = self._pressed[name] = time.monotonic()
        self._x.XFlush(self._display)
        return pressed

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)


class Subject:
    def __init__(
        self, command: Sequence[str], env: dict[str, str], log: Path, keys: Keyboard
    ) -> None:
        log.write_bytes(b"")
        self._log = log.open("rb")
        self._unread = b""
        self._entries: list[dict[str, Any]] = []
        self._keys = keys
        # When each key was pressed.
        self.pressed: list[float] = []
        self.launched = time.monotonic()
        self.process = subprocess.Popen([*command, "--transcript", str(log)], env=env)

    @property
    def entries(self) -> list[dict[str, Any]]:
        *lines, self._unread = (self._unread + self._log.read()).split(b"\n")
        self._entries += map(json.loads, lines)
        return self._entries

    def lines(self, since: int = 0) -> list[dict[str, Any]]:
        return [entry for entry in self.entries[since:] if entry["kind"] == "speech"]

    def said(self, since: int = 0) -> list[str]:
        return [line["text"] for line in self.lines(since)]

    def has_ended(self, since: int = 0) -> bool:
        return any(entry["kind"] == "end" for entry in self.entries[since:])

    def press(self, name: str) -> None:
        self.pressed.append(self._keys.press(name))

    def ask(self, name: str) -> str:
        """Presses a key, and waits for words."""
        mark = len(self.entries)
        self.press(name)
        return until(lambda: self.said(mark), f"an answer to {name}", pause=0.0005)[0]

    def choose(self, label: str) -> None:
        heard = self.ask("Home")
        while not heard.startswith(label):
            before, heard = heard, self.ask("Down")
            if heard == before:
                raise LookupError(f"the list ends at {heard!r}, with no {label!r}")
        self.ask("Return")

    def delays(self) -> list[float]:
        """Returns, for each key pressed, the seconds until the next words."""
        self.press("s")  # This makes sure that words follow the last key.
        until(lambda: len(self._delays()) == len(self.pressed), "the last answer")
        return self._delays()[:-1]

    def _delays(self) -> list[float]:
        found: list[float] = []
        keys = 0
        for entry in self.entries:
            keys += entry["kind"] == "key"
            if entry["kind"] == "speech":
                found += [entry["t"] - pressed for pressed in self.pressed[len(found) : keys]]
        return found

    def processor_seconds(self) -> float:
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def megabytes(self, measure: str = "VmRSS") -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split(f"{measure}:")[1].split()[0]) * 1024 / 1e6

    def close(self) -> None:
        stop(self.process)
        self._log.close()


def idle_percentages(subjects: Sequence[Subject], seconds: float) -> list[float]:
    """Returns each one's share of a processor. All run at once, as the machine's speed drifts."""
    time.sleep(5)
    before = [each.processor_seconds() for each in subjects]
    time.sleep(seconds)
    return [
        100 * (each.processor_seconds() - was) / seconds
        for each, was in zip(subjects, before, strict=True)
    ]


class Bench:
    def __init__(self, screen: Screen, sound: SoundServer) -> None:
        sound.plug_in(SINK)
        self._screen = screen
        self.keys = Keyboard(screen.display)
        self.env = (
            os.environ
            | sound.env
            | {
                "DISPLAY": screen.display,
                "SDL_VIDEODRIVER": "x11",
                "PYGAME_HIDE_SUPPORT_PROMPT": "1",
                # The game's own shortcut, so that the floor has it too.
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
                # Never the machine's own voice.
                "SPEECHD_ADDRESS": "unix_socket:/nonexistent",
                "SPEECHD_CMD": "/bin/false",
                "DBUS_SESSION_BUS_ADDRESS": "unix:path=/nonexistent",
            }
        )
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)  # As on a player's machine.

    @contextmanager
    def running(
        self, *command: str, save: Path | None = None, copied_in: bool = False, **settings: object
    ) -> Iterator[Subject]:
        """Starts a program, and yields it once it takes keys. Its data is on the project's disk.

        A save that has been `copied_in` has no last good copy beside it.
        """
        (ROOT / "build").mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=ROOT / "build") as folder:
            home = Path(folder)
            stored = {"format": 1, "welcomed": True, "language": "es", **settings}
            (home / "settings.json").write_text(json.dumps(stored))
            if save:
                write = files.write_atomically if copied_in else DataFolder(home).write
                write(home / "saves" / save.name, save.read_bytes())
            env = self.env | {"SOBREMESA_HOME": folder}
            subject = Subject(command, env, home / "transcript.jsonl", self.keys)
            try:
                until(lambda: any(e["kind"] == "cue" for e in subject.entries), "the first scene")
                self.focus(subject)
                yield subject
            finally:
                subject.close()

    def focus(self, subject: Subject) -> None:
        search = ("search", "--onlyvisible", "--pid", str(subject.process.pid))
        window = until(lambda: self._screen.xdotool(*search, check=False), "the window")
        self._screen.xdotool("windowfocus", "--sync", window)
        time.sleep(0.3)  # SDL drops keys that come with the focus.
