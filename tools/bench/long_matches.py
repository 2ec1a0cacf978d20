"""Times undo and resume, late in a match of the usual length and in one ten times as long."""

import json
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import game
from game.locales.words import Words
from game.table.seated import SeatedMatch
from game.table.seats import usual_seats, with_names
from tools.bench.subject import GAME, Bench, Subject

# A whole match of Mus, to three juegos, takes some 500 moves.
_LENGTHS = (500, 5000)
_RUNS = 7
_SETTLING_SECONDS = 2.5
_QUIET = ("--speech", "none", "--pace", "instant")


def long_matches(bench: Bench) -> Iterator[str]:
    for moves in _LENGTHS:
        with tempfile.TemporaryDirectory() as folder:
            save = Path(folder) / "mus.json"
            save.write_text(json.dumps(_mus_of(moves)))
            runs = [(*_from_launch(bench, save), *_from_menu(bench, save)) for _ in range(_RUNS)]
        new, resumed, chosen, continued = map(statistics.median, list(zip(*runs, strict=True))[:4])
        of = f"Mus of {moves:,} moves"
        yield f"Undo, slowest, {of} | | {max(run[-1] for run in runs):.0f} ms | 100 ms"
        for way, floor, ours in (("launch", new, resumed), ("the menu", chosen, continued)):
            figures = f"{floor:.0f} ms to a new one | {ours:.0f} ms, {ours / floor:.2f} times"
            yield f"From {way} to a resumed {of} | {figures} | 2 times"


def _mus_of(moves: int) -> dict[str, object]:
    """Returns a save at the person's turn, padded to this length with rounds of mus."""
    match = game.start("mus", players=4, seed=1, options={"target": 60, "juegos": 5})
    bot, rounds = game.bot("mus", "easy", seed=1), moves // _LENGTHS[0] - 1
    while (seat := match.turn) is not None and (match.moves_made < moves or seat):
        view = match.view(seat)
        wants_mus = "mus" in view.moves and view.servings < rounds
        move = "mus" if wants_mus else bot.choose(view)
        match.play("no-quiero" if move == "quiero" and view.lance.is_ordago else move)
    assert match.turn == 0
    return SeatedMatch(match, with_names(usual_seats(4), Words("es"))).document()


def _from_launch(bench: Bench, save: Path) -> Iterator[float]:
    for command in (("play", "mus"), ("resume",)):
        with bench.running(*GAME, *command, *_QUIET, save=save) as subject:
            yield _until(subject, "Mus a", subject.launched)


def _from_menu(bench: Bench, save: Path) -> Iterator[float]:
    offered = {"mus": True}
    with bench.running(*GAME, *_QUIET, save=save, lessons_offered=offered) as subject:
        time.sleep(_SETTLING_SECONDS)
        subject.choose("Juegos")
        subject.choose("Mus")
        subject.ask("Return")
        yield _until(subject, "Mus a", subject.pressed[-1])
    with bench.running(*GAME, *_QUIET, save=save) as subject:
        time.sleep(_SETTLING_SECONDS)
        subject.ask("Return")
        yield _until(subject, "Mus a", subject.pressed[-1])
        undone = []
        for _ in range(5):
            time.sleep(0.5)
            subject.ask("Control_L+z")
            undone.append(_until(subject, "Jugada deshecha", subject.pressed[-1]))
        yield max(undone)


def _until(subject: Subject, words: str, since: float) -> float:
    """Returns the milliseconds from `since` until these words are said."""
    lines = (each for each in subject.lines() if each["t"] > since)
    return float(1000 * (next(line["t"] for line in lines if words in line["text"]) - since))
