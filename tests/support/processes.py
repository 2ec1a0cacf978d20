"""The program as a real process, and the private servers that it talks to."""

import os
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from tests.support.transcript import Listener
from tools.rig import Screen, stop, until

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = [sys.executable, str(ROOT / "main.py")]


def need(*programs):
    """A user's machine may lack these. CI installs them, so there a lack is a failure."""
    missing = [name for name in programs if not shutil.which(name)]
    if missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")


def run(*argv, program=PROGRAM, **env):
    return subprocess.run(
        [*program, *argv], env=os.environ | env, capture_output=True, encoding="utf-8", timeout=120
    )


class Running(Listener):
    def __init__(self, folder, argv, env=None, program=PROGRAM, cwd=None):
        stamp = time.monotonic_ns()
        super().__init__(folder / f"transcript-{stamp}.jsonl")
        self.errors = folder / f"stderr-{stamp}.txt"
        with self.errors.open("wb") as errors:
            self.process = subprocess.Popen(
                [*program, *argv, "--transcript", str(self.path)],
                env=os.environ | (env or {}),
                stdin=subprocess.DEVNULL,
                stdout=errors,
                stderr=errors,
                cwd=cwd,
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        stop(self.process)

    def wait_for(self, condition, what):
        def check():
            alive = self.process.poll() is None
            result = condition()
            assert result or alive, self.errors.read_text("utf-8", "replace")
            return result

        return until(check, what)

    def hear(self, words, since=0):
        return self.wait_for(
            lambda: [line for line in self.texts("speech", since) if words in line], repr(words)
        )[0]


class Window(Running):
    def __init__(self, desktop, argv, env=None, **options):
        self.desktop = desktop
        env = {"DISPLAY": desktop.display, "SDL_VIDEODRIVER": "x11", **(env or {})}
        super().__init__(desktop.folder, argv, env, **options)
        self.id = None
        # This presses one key. A test may put another keyboard in its place.
        self.send = partial(desktop.xdotool, "key")

    def focus(self):
        self.wait_for(lambda: self.of("cue"), "the first scene")
        search = ("search", "--onlyvisible", "--class", "sobremesa")
        self.id = self.wait_for(lambda: self.desktop.xdotool(*search, check=False), "the window")
        self.desktop.xdotool("windowfocus", "--sync", self.id)

    def key(self, *keys):
        """Presses each key and waits for its answer."""
        for key in keys:
            mark = len(self.entries)
            self.send(key)
            self.wait_for(lambda: self._answered(mark), f"an answer to {key}")  # noqa: B023

    def ask(self, *keys):
        """The first words after the last of the keys."""
        self.key(*keys[:-1])
        mark = len(self.entries)
        self.key(keys[-1])
        pressed = next(n for n, e in enumerate(self.entries) if n >= mark and e["kind"] == "key")
        return self.hear("", since=pressed)

    def choose(self, label):
        heard = self.ask("Home")
        for _ in range(60):
            if heard.startswith(label):
                return self.ask("Return")
            heard = self.ask("Down")
        raise AssertionError(f"no item {label!r}; the last was {heard!r}")

    def click(self, x, y):
        self.desktop.xdotool("mousemove", "--window", self.id, str(x), str(y), "click", "1")

    def enter_to_the_end(self):
        for _ in range(5000):
            if self.of("end"):
                return self.of("end")[0]["winners"]
            self.key("Return")
        raise AssertionError("Enter alone did not end the match")

    def _answered(self, mark):
        entries = self.entries[mark:]
        keys = [n for n, e in enumerate(entries) if e["kind"] == "key" and e["name"] != "ctrl"]
        after = entries[keys[0] + 1 :] if keys else []
        return any(entry["kind"] in ("speech", "cue", "caption") for entry in after)


class Desktop(Screen):
    def __init__(self, folder):
        need("Xvfb", "xdotool")
        super().__init__()
        self.folder = folder
        self.windows = []

    def __exit__(self, *_):
        for window in self.windows:
            stop(window.process)
        super().__exit__()

    def open(self, *argv, env=None, **options):
        window = Window(self, argv, env, **options)
        self.windows.append(window)
        window.focus()
        return window
