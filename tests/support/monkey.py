"""Sends random keys, clicks and window events through the whole program.

For a long run: python -m tests.support.monkey 1000000
"""

import os
import random
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path

if __name__ == "__main__":
    import tests.conftest  # noqa: F401  # Keeps it from the real screen, sound and voice.

import pygame
from pygame.event import Event

import game
from game.mus.sorteo_page import SorteoPage
from game.registry import GAMES
from game.scenes.keys_menu import KeyCapture
from game.scenes.main_menu import MainMenu
from game.scenes.plan import Plan
from game.scenes.setup_menu import SeatMenu, SetupMenu, sit_down
from game.scenes.table_menus import Ending, TableMenu
from game.scenes.table_scene import TableScene
from game.table.seats import with_names
from game.ui import actions
from tests.support.player import Player, key_event
from tests.support.scenes import PAGES

COMMON = ["enter"] * 7 + ["down"] * 6 + ["up", "tab", "end", "home", "space", "escape"]
RARE = [
    *"abcdegmnopqrstuxz0123456789", "comma", "period", "backspace", "delete", "left", "right",
    "pageup", "pagedown", "f1", "f5", "f7", "f8", "f11", "ctrl", "ctrl+c", "ctrl+s", "ctrl+f1",
    "shift+tab", "shift+m", "shift+c", "shift+b", "shift+pageup", "shift+period",
]  # fmt: skip
TEXTS = ["a", "Ñ", " ", "{", "/", "\\", "\u0301", "😀", "漢", "\0", "W" * 19]
WINDOW_EVENTS = [pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST, pygame.WINDOWEXPOSED]
# These only silence, or belong to the text that follows them.
NEED_NO_ANSWER = {"ctrl"}


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20


class Monkey:
    def __init__(self, player, seed):
        self.player = player
        self.luck = random.Random(seed)
        self.visits = Counter()
        self.matches_ended = 0
        player.patient = False
        # Left to itself it would seldom reach the deeper pages, or the end of a match.
        pages = [
            partial(self._open, page)
            for page in (*PAGES, self._mus_set_up, self._sorteo, self._seat)
        ]
        tables = [partial(self._sit, name) for name in GAMES] * 4
        self._starts = cycle([*pages, *tables, lambda: None])

    def run(self, events):
        for number in range(1, events + 1):
            self._one_event()
            if number % 250 == 0:
                self._find_the_way_out()
                next(self._starts)()

    def _open(self, page):
        self.player.app.stack.push(page(self.player.app))

    def _mus_set_up(self, app):
        return SetupMenu(app, Plan.usual("mus"))

    def _seat(self, app):
        app.stack.push(set_up := self._mus_set_up(app))
        return SeatMenu(set_up, 1)

    def _sorteo(self, app):
        plan = Plan.usual("mus")
        named = replace(plan, seats=with_names(plan.seats, app.words))
        return SorteoPage(app, named, partial(sit_down, app, start=True))

    def _sit(self, name):
        luck = self.luck
        seats = luck.choices(
            ["human", "human", "ears", "eyes", "easy", "normal"], k=luck.choice((2, 2, 3, 4, 6))
        )
        options = {"escoba": {"target": 1}, "mus": {"target": 8, "juegos": 1}}.get(name)
        match = game.start(name, players=len(seats), options=options, seed=luck.randrange(10**6))
        self.player.sit(match, ",".join(seats), open_hands=luck.random() < 0.2)

    def _one_event(self):
        player, app = self.player, self.player.app
        scene, event = player.scene, self._random_event()
        self.visits[type(scene).__name__] += 1
        silencing = app.keymap.keys(actions.DROP_LINE)
        player.now += self.luck.choice((0, 0, 0.1, 1, 8))
        player.loop.step([event], draw=self.luck.random() < 0.01)
        answers = player.forget()
        keys = {entry["name"] for entry in answers if entry["kind"] == "key"}
        if keys - NEED_NO_ANSWER - set(silencing) and app.running and not scene.takes_text:
            assert len(answers) > 1, f"{type(scene).__name__} did not answer {keys}"
        app.speech.muted = True  # The built-in voice would only make the run slow.
        app.running = True  # Quitting would hide a leak.
        player.settle()
        self.matches_ended += sum(entry["kind"] == "end" for entry in answers + player.forget())

    def _random_event(self):
        luck, window = self.luck, self.player.app.window
        kind = luck.random()
        if kind < 0.58:
            at_table = isinstance(self.player.scene, TableScene)
            return key_event(luck.choice(COMMON + ["enter"] * 12 * at_table))
        if kind < 0.86:
            return key_event(luck.choice(RARE))
        if kind < 0.87:
            code, scancode, held = (
                luck.randrange(0x500),
                luck.randrange(240),
                luck.randrange(0x4000),
            )
            return Event(pygame.KEYDOWN, key=code, scancode=scancode, mod=held)
        if kind < 0.90:
            return Event(pygame.TEXTINPUT, text=luck.choice(TEXTS))
        anywhere = (luck.randrange(-9, 1300), luck.randrange(-9, 900))
        if kind < 0.96:
            spots = [rect.center for rect in self.player.hotspots()]
            return Event(
                pygame.MOUSEBUTTONDOWN,
                button=luck.choice((1, 1, 1, 3)),
                pos=luck.choice([anywhere, *spots]),
            )
        if kind < 0.97:
            return Event(pygame.MOUSEWHEEL, y=luck.choice((-1, 0, 1)))
        if kind < 0.98:
            return Event(pygame.MOUSEMOTION, pos=anywhere)
        if kind < 0.982:
            window.native.size = luck.choice(((800, 600), (1120, 800), (1600, 620), (810, 1000)))
            return Event(pygame.WINDOWSIZECHANGED)
        if kind < 0.983:
            return Event(
                luck.choice((pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED)), iscapture=0
            )
        return Event(luck.choice(WINDOW_EVENTS))

    def _find_the_way_out(self):
        """From anywhere, the keyboard must lead back to the main menu."""
        player, trail = self.player, []
        player.app.change(keys={})
        # A long list of saves would only make the run slow.
        for path in sorted((player.app.folder.root / "saves").glob("*.json"))[12:]:
            player.app.folder.remove(path)
        for _ in range(40):
            scene = player.scene
            if isinstance(scene, MainMenu):
                return
            trail.append(type(scene).__name__)
            if isinstance(scene, TableMenu):
                player.press("home", "down", "enter", "enter")
            elif isinstance(scene, Ending):
                player.press("end", "enter")
            elif isinstance(scene, KeyCapture) and trail[-2:] == ["KeyCapture"] * 2:
                player.press("f12")
            else:
                player.press("escape")
        raise AssertionError(f"a dead end: {trail}")


def main(events, seed=0):
    folder = Path(tempfile.mkdtemp())
    os.environ.update(SOBREMESA_HOME=str(folder), PATH="")
    monkey = Monkey(Player(folder / "transcript.jsonl", pace=None), seed)
    for part in range(1, 21):
        monkey.run(events // 20)
        print(f"{part * events // 20} events, {resident_megabytes():.0f} MB", flush=True)
    print(f"{monkey.matches_ended} matches ended; events by scene: {dict(monkey.visits)}")
    monkey.player.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
