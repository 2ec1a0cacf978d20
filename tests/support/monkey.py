"""Sends random keys, clicks and window events through the whole program.

For a long run: python -m tests.support.monkey 1000000
"""

import gc
import os
import random
import sys
import tempfile
from collections import Counter
from itertools import cycle
from pathlib import Path
from statistics import mean

if __name__ == "__main__":
    import tests.conftest  # noqa: F401  # Keeps it from the real screen, sound and voice.

import pygame
from pygame.event import Event

from game.interaction import actions
from game.scenes.settings.keys_menu import KeyCapture
from game.scenes.startup.main_menu import MainMenu
from game.scenes.table.ending import Ending
from game.scenes.table.menus import TableMenu
from game.scenes.table.room import Room
from game.scenes.table.scene import TableScene
from game.ui.menu import Question
from game.ui.scene import Scene
from tests.support.footprint import Footprint, let_threads_end, load_every_message, load_the_voices
from tests.support.matches import seeded_matches
from tests.support.player import Player, key_event, wait_for_the_disk
from tests.support.read_back import reading_back
from tests.support.starting_points import StartingPoints

COMMON = ["enter"] * 7 + ["down"] * 6 + ["up", "tab", "end", "home", "space", "escape"]
RARE = [
    *"abcdegmnopqrstuxz0123456789", "comma", "period", "backspace", "delete", "left", "right",
    "pageup", "pagedown", "f1", "f5", "f7", "f8", "f11", "ctrl", "ctrl+c", "ctrl+s", "ctrl+f1",
    "shift+tab", "shift+m", "shift+c", "shift+b", "shift+pageup", "shift+period", "h",
    "shift+h", "ctrl+z", "ctrl+r", "ctrl+a", "ctrl+x", "ctrl+v", "shift+left", "ctrl+shift+right",
]  # fmt: skip
TEXTS = ["a", "Ñ", " ", "{", "/", "\\", "\u0301", "😀", "漢", "\0", "\r", "א", "W" * 19]
WINDOW_SIZES = [(1120, 800), (800, 600), (1600, 620), (810, 1000)]
WINDOW_EVENTS = [
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWEXPOSED,
    pygame.WINDOWCLOSE,
]
# These only silence, or belong to the text that follows them.
NEED_NO_ANSWER = {"ctrl"}
# Events between one starting point and the next.
STRETCH = 250
FLAT = 1.05


class Monkey:
    def __init__(self, player, seed):
        self.player = player
        self.rng = random.Random(seed)
        self.visits = Counter()
        self.matches_ended = 0
        player.patient = False
        self._points = StartingPoints(player, self.rng)
        self._starts = cycle(self._points.all())
        load_every_message()
        load_the_voices(player.app)

    def run(self, events):
        for number in range(1, events + 1):
            self._one_event()
            if number % STRETCH == 0:
                pygame.event.clear()  # SDL's own, which nothing here reads.
                self.start_again()

    def start_again(self):
        self.stop()
        next(self._starts)()

    def stop(self):
        self._find_the_way_out()
        self._points.hang_up()

    def footprint(self, measure=Footprint.now):
        """Always at the main menu, in a window of the same size, so that two can be compared."""
        player = self.player
        self.stop()
        player.app.window.native.size = WINDOW_SIZES[0]
        player.loop.draw()
        wait_for_the_disk(player.app)
        player.forget()
        let_threads_end()
        return measure()

    def scenes_left_behind(self):
        """Closed, yet still in memory. A table would hold its whole match."""
        app = self.player.app
        gc.collect()
        scenes = [each for each in gc.get_objects() if issubclass(type(each), Scene)]
        return [scene for scene in scenes if scene.app is app and scene not in app.stack]

    def _one_event(self):
        player, app = self.player, self.player.app
        if far := self._points.far:
            far.update()
        scene, event = player.scene, self._random_event()
        self.visits[type(scene).__name__] += 1
        silencing = app.keymap.keys(actions.DROP_LINE)
        player.now += self.rng.choice((0, 0, 0.1, 1, 8))
        player.loop.step([event], draw=self.rng.random() < 0.01)
        answers = player.forget()
        keys = {entry["name"] for entry in answers if entry["kind"] == "key"}
        if keys - NEED_NO_ANSWER - set(silencing) and app.running and not scene.takes_text:
            assert len(answers) > 1, f"{type(scene).__name__} did not answer {keys}"
        app.speech.muted = True  # The built-in voice would only make the run slow.
        app.running = True  # Quitting would hide a leak.
        player.settle()
        self.matches_ended += sum(entry["kind"] == "end" for entry in answers + player.forget())

    def _random_event(self):
        rng, window = self.rng, self.player.app.window
        kind = rng.random()
        if kind < 0.58:
            at_table = isinstance(self.player.scene, TableScene)
            return key_event(rng.choice(COMMON + ["enter"] * 12 * at_table))
        if kind < 0.86:
            return key_event(rng.choice(RARE))
        if kind < 0.87:
            code, scancode, held = (
                rng.randrange(0x500),
                rng.randrange(240),
                rng.randrange(0x4000),
            )
            return Event(pygame.KEYDOWN, key=code, scancode=scancode, mod=held)
        if kind < 0.90:
            return Event(pygame.TEXTINPUT, text=rng.choice(TEXTS))
        anywhere = (rng.randrange(-9, 1300), rng.randrange(-9, 900))
        if kind < 0.96:
            # As they were last drawn, which may be a page ago.
            spots = [rect.center for rect, _ in getattr(window.canvas, "hotspots", ())]
            return Event(
                pygame.MOUSEBUTTONDOWN,
                button=rng.choice((1, 1, 1, 3)),
                pos=rng.choice([anywhere, *spots]),
            )
        if kind < 0.97:
            return Event(pygame.MOUSEWHEEL, y=rng.choice((-1, 0, 1)))
        if kind < 0.98:
            return Event(pygame.MOUSEMOTION, pos=anywhere)
        if kind < 0.982:
            window.native.size = rng.choice(WINDOW_SIZES)
            return Event(pygame.WINDOWSIZECHANGED)
        if kind < 0.983:
            return Event(
                rng.choice((pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED)),
                iscapture=0,
                which=rng.choice((0, 2)),
            )
        return Event(rng.choice(WINDOW_EVENTS))

    def _find_the_way_out(self):
        """From anywhere, the keyboard must lead back to the main menu."""
        player, trail = self.player, []
        # Making sound is a third of the work, so most stretches start silent.
        player.app.change(keys={}, speech="none", volume=80 * (self.rng.random() < 0.1))
        # A long list of saves would only make the run slow.
        for path in sorted((player.app.folder.root / "saves").glob("*.json"))[12:]:
            player.app.folder.remove(path)
        for _ in range(40):
            scene = player.scene
            if isinstance(scene, MainMenu):
                return
            trail.append(type(scene).__name__)
            if isinstance(scene, Room):
                player.press("escape", "home", "enter")
            elif isinstance(scene, TableMenu):
                player.press("home", "down", "enter")
                if isinstance(player.scene, Question):  # The disk has refused the save.
                    player.press("home", "enter")
            elif isinstance(scene, Ending):
                player.press("end", "enter")
            elif isinstance(scene, KeyCapture) and trail[-2:] == ["KeyCapture"] * 2:
                player.press("f12")
            else:
                player.press("escape")
        raise AssertionError(f"a dead end: {trail}")


def main(events, seed=0):
    with tempfile.TemporaryDirectory() as folder, seeded_matches(seed), reading_back():
        os.environ.update(SOBREMESA_HOME=folder, PATH="")
        monkey = Monkey(Player(Path(folder, "transcript.jsonl"), pace=None), seed)
        resident = []
        for part in range(1, 21):
            monkey.run(events // 20)
            resident.append((footprint := monkey.footprint()).resident)
            print(f"{part * events // 20} events: {footprint}", flush=True)
        left_behind = monkey.scenes_left_behind()
        monkey.player.close()
    print(f"{monkey.matches_ended} matches ended; events by scene: {dict(monkey.visits)}")
    # The caches fill in the first quarter.
    second, last = mean(resident[5:10]), mean(resident[15:])
    print(f"Resident: {second:.0f} MB in the second quarter, {last:.0f} MB in the last")
    assert last < second * FLAT
    assert left_behind == []


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
