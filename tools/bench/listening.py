"""Measures how long a listener waits, by the built-in voice's real lengths on a wound clock.

`python -m tools.bench.listening GAME LANGUAGE SEED` prints one match with its times.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from typing import Any, cast

import numpy as np

import game
from game.audio.cue import Cue
from game.audio.voice_sound import VOICE_RATE
from game.engine.events import moves_in
from game.games.domino import events as domino
from game.games.escoba.events import LeftoversTaken, PointCounted
from game.interaction.context import Context
from game.interaction.modes.local import LocalMode
from game.interaction.modes.mode import START, Pages
from game.interaction.session import Session
from game.kit.track.events import ROLL
from game.kit.tricks.events import DealCounted
from game.locales.languages import LANGUAGES, SHIPPED
from game.narration.announcer import Announcer
from game.narration.outputs import Speaker
from game.narration.transcript import Transcript
from game.speech.espeak import shared_espeak
from game.speech.line import Line, State
from game.storage.folder import DataFolder
from game.storage.settings import SettingsFile
from game.table.phase import Phase
from game.table.plan import Plan
from game.table.seats import Seat

# For each game: how many play, how many matches are measured, and what its longest wait is called.
_TABLES = {
    "escoba": (2, 6, "a count"),
    "oca": (4, 12, "a round"),
    "mus": (4, 3, "a count"),
    "brisca": (4, 3, "a count"),
    "tute": (4, 3, "a count"),
    "domino": (4, 3, "a count"),
    "parchis": (4, 8, "a round"),
}
_COUNTING = (LeftoversTaken, PointCounted, DealCounted, domino.DealCounted)
# These are the `figures` of the last release, a85483d, from this same listener and the same seeds.
_RELEASE = {
    ("escoba", "es"): (29.6, 6.6, 13.2, 1132.2),
    ("escoba", "en"): (29.2, 6.7, 13.6, 1142.6),
    ("escoba", "it"): (30.0, 5.9, 12.1, 1077.1),
    ("oca", "es"): (34.1, 24.3, 53.4, 282.7),
    ("oca", "en"): (33.5, 23.1, 53.2, 278.4),
    ("oca", "it"): (33.7, 24.4, 53.1, 284.5),
    ("mus", "es"): (37.0, 7.7, 55.6, 2749.1),
    ("mus", "en"): (38.8, 8.4, 58.4, 2924.5),
    ("mus", "it"): (38.1, 8.3, 57.2, 2851.3),
}


@dataclass
class Waits:
    """Seconds of listening."""

    # In a race, these run from one of my rolls to the next, and take in any choice between them.
    between_decisions: list[float] = field(default_factory=list)
    # A count, or a round of a race.
    longest_kind: list[float] = field(default_factory=list)
    matches: list[float] = field(default_factory=list)


@cache
def _seconds_of(text: str, language: str) -> float:
    own = LANGUAGES[language]
    return len(shared_espeak().synthesise(own.respelt(text), own.voice(""), 100)) / 2 / VOICE_RATE


class Listener(Speaker):
    """Hears every line to its end, and then at once makes the move that `normal` would."""

    is_in_front = True

    def __init__(self, folder: Path, name: str, language: str, seed: int, **settings: Any) -> None:
        self.now, self.heard = 0.0, list[tuple[float, str]]()
        self._name, self._language = name, language
        self._sounding: tuple[Line, float] | None = None
        self._has_ended = False
        self._announcer = Announcer(self, self, Transcript(), lambda: self.now)
        self._folder = data = DataFolder(folder)
        context = Context(data, SettingsFile(data, settings), self._announcer, language)
        seats = (Seat("human"), *[Seat("normal")] * (_TABLES[name][0] - 1))
        plan = Plan(name, Plan.usual(name).preset, seats)
        mode = LocalMode(context, plan.seated_match(context.words, "", seed=seed), START)
        self._session = Session(mode, cast(Pages, self))
        self._bot = game.bot(name, "normal", seed=seed)

    def say(self, line: Line) -> None:
        line.state = State.SOUNDING
        self._sounding = line, self.now + _seconds_of(line.text, self._language)
        self.heard.append((self.now, line.text))

    def stop(self) -> None:
        if self._sounding:
            self._sounding[0].state, self._sounding = State.ENDED, None

    def play(self, cue: Cue) -> None:
        pass

    def show_ending(self, interrupt: bool) -> None:
        self._has_ended = True

    def close(self) -> None:
        self._session.close()
        self._folder.close()

    def play_match(self, waits: Waits) -> None:
        session, table, port = self._session, self._session.table, self._session.seats[0]
        # These are the times of my last move and of the start of what is being measured.
        moved, began, others_moves = None, None, 0
        is_race = _TABLES[self._name][2] == "a round"
        session.begin()
        while not self._has_ended:
            while session.update() or session.is_working:
                time.sleep(0.0001)
            passage, told_at = table.passage
            if began is None and passage and isinstance(passage[0], _COUNTING):
                began = told_at
            is_timed = port.may_move and (not is_race or port.view.moves == (ROLL,))
            if is_timed and moved is not None:
                waits.between_decisions.append(self.now - moved)
                if is_race and self._others_moves() > others_moves:
                    waits.longest_kind.append(self.now - moved)
                moved = None
            if not self._announcer.is_pausing:
                self._wind_on()
            elif port.picker:  # The long form offers to hurry when I am stranded in the well.
                port.picker.activate(1)
            elif port.may_move:
                view, before = port.latest_view, self._others_moves()
                port.play(self._bot.choose(view) if view.moves else "answer:standing")
                if is_timed:
                    moved, others_moves = self.now, before
                began = moved if self._name == "mus" else None
            elif table.phase is Phase.WAITING_FOR_ENTER:
                if began is not None:
                    waits.longest_kind.append(self.now - began)
                session.move_on()
                began = None
            else:
                self._wind_on()
        waits.matches.append(self.now)

    def _others_moves(self) -> int:
        return sum(seat != 0 for _, seat, _ in moves_in(self._session.seated.match.events))

    def _wind_on(self) -> None:
        if self._sounding:
            self.now = max(self.now, self._sounding[1])
            self.stop()
        else:
            self.now += max(self._announcer.next_change() or 0, 0.001)
        self._announcer.update()


def waits_of(name: str, language: str) -> Waits:
    waits = Waits()
    for seed in range(1, _TABLES[name][1] + 1):
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(Listener(Path(folder), name, language, seed)) as listener,
        ):
            listener.play_match(waits)
    return waits


def figures(waits: Waits) -> list[float]:
    between = waits.between_decisions
    median, slow = statistics.median(between), float(np.percentile(between, 95))
    return [statistics.fmean(waits.longest_kind), median, slow, statistics.fmean(waits.matches)]


def listening(_: object) -> Iterator[str]:
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        tables = product(_TABLES, SHIPPED)
        runs = {table: pool.submit(waits_of, *table) for table in tables}
        for (name, language), run in runs.items():
            kinds = (_TABLES[name][2], "between decisions, median", "95th percentile", "a match")
            released = _RELEASE.get((name, language), (0,) * len(kinds))
            for kind, before, now in zip(kinds, released, figures(run.result()), strict=True):
                shown = f" | {now:.1f} s | "
                if before:
                    target = "60%" if kind == kinds[0] else ""
                    shown = f"{before:.1f} s in the release | {now:.1f} s, {now / before:.0%}"
                    shown += f" | {target}"
                yield f"Listening to {name} in `{language}`: {kind} | {shown}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        with closing(Listener(Path(home), sys.argv[1], sys.argv[2], int(sys.argv[3]))) as one:
            one.play_match(Waits())
        print("\n".join(f"{at:6.1f} {text}" for at, text in one.heard))
