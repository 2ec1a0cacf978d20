"""Seeded matches and lessons, written down as all that a player gets of them.

After a change that is meant to alter them: python -m tests.support.reference, and read the diff.
"""

import os
import random
import tempfile
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from pathlib import Path
from unittest.mock import patch

if __name__ == "__main__":
    import tests.conftest  # noqa: F401  # Keeps it from the real screen, sound and voice.

from game.engine import right_of_way
from game.ui.menu import Menu
from tests.support.lessons import LESSONS, keys_for, steps_of, teach
from tests.support.player import Player

FOLDER = Path(__file__).parents[1] / "fixtures/transcripts"
_TABLES = {
    "escoba": ("--preset quince --option target=2", "normal", "c m d 1 4 shift+c shift+m shift+t"),
    "oca": ("", "normal", "c m d 2 6 b shift+b"),
    "brisca": ("--option target=1", "normal,easy,normal", "c m d p b g x 2 shift+c shift+d"),
    "tute": ("--option target=1", "normal,easy,normal", "c m d p b a 1 7 shift+c shift+m"),
    "domino": ("--option target=60", "normal,easy", "c m d p b a 0 1 5 shift+c"),
    "parchis": ("--preset rapido", "normal", "c m d a 3 5 6 shift+c b shift+b"),
    "mus": (
        "--option target=12 --option juegos=2",
        "normal,easy,normal",
        "c m d 2 g q q n p e x shift+m",
    ),
}
_EVERY_TABLE = "down down up end s t u comma period r f1 space"
_HELP_AT = {15: "h", 30: "h", 45: "h", 60: "ctrl+z"}


@contextmanager
def no_races():
    """Whether a bot has finished thinking when a key comes must not depend on the machine."""

    def at_once(_, job, *arguments):
        done = Future()
        done.set_result(job(*arguments))
        return done

    with (
        patch.object(ThreadPoolExecutor, "submit", at_once),
        patch.object(right_of_way, "_LONGEST_WAIT_SECONDS", 0),
    ):
        yield


@no_races()
def _play(name, people, language, start):
    """One person listens at the usual pace. Two share the computer: one listens and one looks."""
    rules, bots, own_keys = _TABLES[name]
    seats = f"human,{bots}"
    if people == 2:
        seats = ",".join(["Ana=human", "Luis=eyes", *bots.split(",")[1:]])
    argv = f"play {name} {rules} --seats {seats} --seed 11 --lang {language}"
    player = start(*argv.split(), pace="normal" if people == 1 else "instant")
    rng, keys = random.Random(f"{name}/{people}"), f"{own_keys} {_EVERY_TABLE}".split()
    for step in range(5000):
        if player.of("end"):
            player.wait(30)
            return player
        if step in _HELP_AT:
            player.press("space", _HELP_AT[step])
        player.press(rng.choice(keys) if rng.random() < 0.4 else "enter")
        if people == 2 and rng.random() < 0.5:
            # All but the header's buttons, which lead away from the table.
            spots = [spot for spot in player.hotspots() if spot.top > 60]
            if spots:
                player.click(rng.choice([*spots[-3:], rng.choice(spots)]).center)
        player.wait(rng.choice((0, 0, 1, 6)) if people == 1 else 0)
    raise AssertionError("the match did not end")


def _learn(lesson, language, start):
    """Every chapter as it is asked for, and then the first by Enter alone."""
    player = start("--lang", language)
    player.press("enter", "enter", "enter")
    teach(player, lesson)
    for number, chapter in enumerate(lesson.chapters, 1):
        for step in steps_of(chapter):
            player.press(*keys_for(player, step))
        if number < len(lesson.chapters):
            player.press("enter")
    teach(player, lesson)
    while not isinstance(player.scene, Menu):
        player.press("enter")
    return player


SCRIPTS = {
    **{
        f"{name}-{people}-{language}": partial(_play, name, people, language)
        for name in _TABLES
        for people in (1, 2)
        for language in ("es", "en")
    },
    **{
        f"lesson-{name}-{language}": partial(_learn, lesson, language)
        for name, lesson in LESSONS.items()
        for language in ("es", "en")
    },
}


def written(entries):
    """A line for each entry, less its time. A run of cues shares one."""
    lines, spoken = [], None
    for kind, run in groupby(entries, key=lambda entry: entry["kind"]):
        if kind == "cue":
            lines.append("cue " + ", ".join(f"{cue['name']} {cue['azimuth']:g}" for cue in run))
            continue
        for entry in run:
            if kind == "speech":
                spoken = entry["text"]
                lines.append(f"speech{'!' * entry['interrupt']} {spoken}")
            elif kind == "caption" and entry["text"] == spoken:
                lines.append("caption as spoken")
            else:
                lines.append(" ".join(str(value) for name, value in entry.items() if name != "t"))
    return "\n".join([*lines, ""])


def main():
    FOLDER.mkdir(exist_ok=True)
    for name, script in SCRIPTS.items():
        with tempfile.TemporaryDirectory() as home:
            os.environ["SOBREMESA_HOME"] = home
            player = script(partial(Player, Path(home, "transcript.jsonl")))
            player.close()
            (FOLDER / f"{name}.txt").write_text(written(player.entries), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
