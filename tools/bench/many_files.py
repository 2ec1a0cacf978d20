"""Times the list of saves and the statistics, after a year's play and after ten times as much."""

import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import game
from game.engine.registry import GAMES
from game.locales.words import Words
from game.storage import files
from game.storage.results import Result, to_document
from game.table.seated import SeatedMatch
from game.table.seats import usual_seats, with_names
from tools.bench.subject import GAME, Bench, Subject
from tools.build import ROOT
from tools.rig import until

_COUNTS = (500, 5000)
_RUNS = 7
# About half of a match.
_MOVES = {
    "escoba": 90,
    "oca": 40,
    "mus": 250,
    "brisca": 60,
    "tute": 60,
    "domino": 60,
    "parchis": 200,
}
_NAMES = ("Ana", "Begoña", "Íñigo", "Lucía", "Paco")
_KEY_SECONDS = 0.1
_MEASURES = {
    "Saved matches, first item": "100 ms",
    "Saved matches, slowest of Down, End and a letter": "100 ms",
    "Statistics, first item": "100 ms",
    "Statistics, the league": "",
}


def many_files(bench: Bench) -> Iterator[str]:
    """Uses files as the first release wrote them, which each run sees for the first time."""
    (ROOT / "build").mkdir(exist_ok=True)
    for count in _COUNTS:
        with tempfile.TemporaryDirectory(dir=ROOT / "build") as folder:
            _fill(Path(folder), count)
            runs = [list(_visit(bench, Path(folder))) for _ in range(_RUNS)]
        for (what, target), times in zip(_MEASURES.items(), zip(*runs, strict=True), strict=True):
            figures = f"{statistics.median(times):.0f} ms, slowest {max(times):.0f}"
            yield f"{what}, with {count:,} files of each | | {figures} | {target}"


def _fill(home: Path, count: int) -> None:
    """Writes the saves, and the worst case for the statistics: a file for each match."""
    saves, rng = [(name, _half_played(name)) for name in GAMES], random.Random(1)
    for folder in ("saves", "copies", "statistics"):
        (home / folder).mkdir()
    (home / "settings.json").write_text('{"format": 1, "welcomed": true, "language": "es"}')
    for number in range(count):
        name, content = saves[(number - count) % len(saves)]  # The newest is of Mus, the longest.
        (home / f"saves/{name}-{number:012x}.json").write_bytes(content)
        (home / f"copies/{name}-{number:012x}.json.bak").write_bytes(content)
        who, won = rng.choice(_NAMES), rng.random() < 0.5
        result = Result(f"{number:032x}", 0, number, name, who, won, "normal", {"escobas": 2})
        (home / f"statistics/results-{number}.json").write_bytes(
            files.encode(to_document([result]))
        )


def _half_played(name: str) -> bytes:
    players = GAMES[name].rulebook.usual_players
    match, bot = game.start(name, players=players, seed=2), game.bot(name, "normal", seed=1)
    for _ in range(_MOVES[name]):
        assert match.turn is not None
        match.play(bot.choose(match.view(match.turn)))
    return files.encode(
        SeatedMatch(match, with_names(usual_seats(players), Words("es"))).document()
    )


def _visit(bench: Bench, home: Path) -> Iterator[float]:
    command = ("env", f"SOBREMESA_HOME={home}", *GAME, "--speech", "none")
    with bench.running(*command) as subject:
        yield _milliseconds(subject, "Return", "Partidas guardadas", on="Partidas guardadas")
        yield max(_milliseconds(subject, key, " de ") for key in ("Down", "Down", "End", "m", "e"))
    with bench.running(*command) as subject:
        yield _milliseconds(subject, "Return", "Estadísticas", on="Estadísticas")
        yield _milliseconds(subject, "Return", "Apartado")


def _milliseconds(subject: Subject, key: str, words: str, on: str = "") -> float:
    """Times a key until these words are said. Any keys that lead `on` to an item come quickly."""
    while on and not subject.ask("Down").startswith(on):
        time.sleep(_KEY_SECONDS)
    time.sleep(_KEY_SECONDS)
    mark = len(subject.entries)
    subject.press(key)

    def heard() -> list[float]:
        return [each["t"] for each in subject.lines(mark) if words in each["text"]]

    return 1000 * (until(heard, words)[0] - subject.pressed[-1])
