"""Measures the time to launch, processor time, memory and the number of words."""

import statistics
import time
from collections.abc import Iterable, Iterator
from itertools import cycle, islice

from tools.bench.subject import (
    EXECUTABLE,
    FLOOR,
    GAME,
    Bench,
    Subject,
    frozen_floor,
    idle_percentages,
)
from tools.build import ROOT
from tools.rig import until

_LAUNCHES = 31
_FIRST_MATCHES = 11
_GREETING_SECONDS = 2
_IDLE_SECONDS = 20
_SITTING, _EVENING, _MATCHES = 20, 10, 100
# By its label in the list of games: the game, its preset, the number of players and the options.
_TABLES = {
    "Escoba": ("escoba", "francesa", 2, {}),
    "La oca": ("oca", "tradicional", 2, {}),
    "Mus": ("mus", "ocho", 4, {"juegos": 1}),
    "Brisca": ("brisca", "brisca", 4, {"target": 1}),
    "Tute": ("tute", "tute", 4, {"target": 1}),
    "Dominó": ("domino", "espanol", 4, {"target": 50}),
    "Parchís": ("parchis", "rapido", 4, {}),
}
_DEALS = 5
_SAVE = ROOT / "tests/fixtures/format-1/mus.json"


def launch(bench: Bench) -> Iterator[str]:
    """Times the launch to a menu with a match to continue, in turns with the floor's."""
    yield from _launches(bench, "source", FLOOR, GAME)
    if EXECUTABLE.exists():
        yield from _launches(bench, "executable", frozen_floor(), [str(EXECUTABLE)])
    else:
        yield "Launch to first words, executable | | needs `./run build` | 2 times"


def _launches(bench: Bench, name: str, floor: list[str], game: list[str]) -> Iterator[str]:
    def milliseconds(command: list[str], copied_in: bool = False) -> list[float]:
        with bench.running(*command, save=_SAVE, copied_in=copied_in) as subject:
            return [1000 * (line["t"] - subject.launched) for line in subject.lines()]

    runs = [
        (milliseconds(floor)[0], *milliseconds(game)[:2], milliseconds(game, copied_in=True)[1])
        for _ in range(_LAUNCHES)
    ]
    least, *medians = map(statistics.median, zip(*runs, strict=True))
    targets = {
        "first words": "2 times",
        "the menu's first item": "2.5 times",
        "that item with a save copied in": "2.5 times",
    }
    for (what, target), ours in zip(targets.items(), medians, strict=True):
        figures = f"{least:.0f} ms | {ours:.0f} ms, {ours / least:.2f} times"
        yield f"Launch to {what}, {name} | {figures} | {target}"


def first_keys(bench: Bench) -> Iterator[str]:
    """Times the first keys and the first "Continue", which background loading must not delay."""
    early, first, again = [], [], []
    for _ in range(_FIRST_MATCHES):
        with bench.running(*GAME, save=_SAVE) as game:
            early += [_answer_time(game, key) for key in ("Down", "Up") * 5]
            time.sleep(max(0, game.launched + _GREETING_SECONDS - time.monotonic()))
            first.append(_answer_time(game, "Return"))
            for key in ("Escape", "Down", "Return"):
                game.ask(key)
            time.sleep(0.3)
            again.append(_answer_time(game, "Return"))
    yield f"Key to speech call while the rest loads, slowest | | {max(early):.0f} ms |"
    figures = (
        f"{statistics.median(again):.0f} ms the second time | {statistics.median(first):.0f} ms"
    )
    yield f"Continue to the table's first words, the first time | {figures} |"


def _answer_time(game: Subject, key: str) -> float:
    mark = len(game.entries)
    game.ask(key)
    return float(1000 * (game.lines(mark)[0]["t"] - game.pressed[-1]))


def idle(bench: Bench) -> Iterator[str]:
    table = ("play", "escoba", "--pace", "instant")
    with bench.running(*FLOOR) as floor, bench.running(*GAME, *table) as game:
        game.ask("Return")
        game.ask("t")
        least, ours = idle_percentages((floor, game), _IDLE_SECONDS)
    yield f"CPU while waiting for the player | {least:.1f}% | {ours:.1f}% | the floor plus 1 point"


def memory(bench: Bench) -> Iterator[str]:
    """Measures the peak of a sitting at each game, each in a process of its own."""
    with bench.running(*FLOOR) as floor:
        least = floor.megabytes("VmHWM")
    for label in _TABLES:
        _, peak = _sitting(bench, [label] * _SITTING)
        figures = f"{least:.0f} MB | {peak:.0f} MB"
        yield f"Memory at its peak in {_SITTING} matches of {label} | {figures} | 150 MB"


def growth(bench: Bench) -> Iterator[str]:
    """Measures how memory grows over many matches, with the games played in turn."""
    sizes, peak = _sitting(bench, islice(cycle(_TABLES), _MATCHES))
    yield f"Memory at its peak in {_MATCHES} matches of all games | | {peak:.0f} MB | 200 MB"
    evening, last = sizes[_EVENING - 1], sizes[-1]
    figures = f"{evening:.0f} to {last:.0f} MB, {last / evening - 1:+.1%}"
    yield f"Its growth from match {_EVENING} to match {_MATCHES} | | {figures} | under 10%"


def _sitting(bench: Bench, labels: Iterable[str]) -> tuple[list[float], float]:
    """Plays a match of each game named, against experts and with the built-in voice.

    Returns the megabytes at the main menu after each match, and the kernel's figure for the peak.
    """
    setups = {
        name: {
            "preset": preset,
            "options": options,
            "seats": [{"kind": "expert" if seat else "human"} for seat in range(players)],
        }
        for name, preset, players, options in _TABLES.values()
    }
    offered = dict.fromkeys(setups, True)
    with bench.running(*GAME, "--pace", "instant", setups=setups, lessons_offered=offered) as game:
        sizes = []
        for label in labels:
            game.choose("Juegos")
            game.choose(label)
            _play_out(game)
            game.choose("Menú principal")
            time.sleep(0.3)  # Freed pages go back a moment after the menu is spoken.
            sizes.append(game.megabytes())
        return sizes, game.megabytes("VmHWM")


def words(bench: Bench) -> Iterator[str]:
    """Counts the words said in a deal played by Enter alone, prompts and count included."""
    for language in ("es", "en"):
        heard = dict.fromkeys(("full", "short"), 0)
        for seed, preset in zip(range(2 * _DEALS), cycle(("francesa", "quince"))):
            argv = f"play escoba --preset {preset} --seed {seed} --speech none --pace instant"
            for style in heard:
                with bench.running(
                    *GAME, *argv.split(), language=language, narration=style
                ) as game:
                    heard[style] += _words_of_a_deal(game)
        full, short = (count / (2 * _DEALS) for count in heard.values())
        figures = f"{full:.0f} in full | {short:.0f}, {short / full:.1%}"
        yield f"Words in a deal of Escoba, short narration, `{language}` | {figures} | half"


def _awaited(game: Subject, since: int) -> bool:
    """Returns whether the game has reached a prompt or a list since that transcript entry."""
    entries = game.entries[since:]
    # A bot's remark may come between a prompt and the key that answers it.
    cues = {entry.get("name") for entry in entries if entry["kind"] == "cue"} - {"chat"}
    has_moved = any(entry["kind"] == "move" for entry in entries)
    return "turn" in cues or "opening" in cues or (bool(cues) and not has_moved)


def _enter(game: Subject) -> None:
    mark = len(game.entries)
    game.ask("Return")
    until(lambda: _awaited(game, mark), "the next prompt")


def _play_out(game: Subject) -> None:
    mark = len(game.entries)
    game.ask("Return")
    until(lambda: any(entry.get("name") == "turn" for entry in game.entries[mark:]), "my turn")
    while not game.has_ended(mark):
        _enter(game)
    until(lambda: game.said(mark)[-1].startswith("Fin de la partida"), "the ending")


def _words_of_a_deal(game: Subject) -> int:
    def shuffles() -> list[int]:
        return [n for n, entry in enumerate(game.entries) if entry.get("name") == "shuffle"]

    while len(shuffles()) < 2:
        _enter(game)
    # A line is logged just before its cues.
    first, second = (place - 1 for place in shuffles()[:2])
    return sum(len(line.split()) for line in game.said(first)) - sum(
        len(line.split()) for line in game.said(second)
    )
