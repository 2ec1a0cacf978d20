"""Measures the time from a key to the speech call, and to the first sample of sound."""

import random
import statistics
import subprocess
import threading
import time
from collections.abc import Iterator
from itertools import cycle

from tools.bench.subject import FLOOR, GAME, SINK, Bench, Subject
from tools.rig import stop, until

_KEYS = 1000
_SOUNDS = 120
_QUESTIONS = ("s", "c", "m", "t", "d")
_TABLE = ("play", "escoba", "--seed", "1", "--option", "target=99", "--speech", "none")
_EXPERTS = ("--seats", "human,expert,expert,expert", "--pace", "instant")


def floor_to_speech(bench: Bench) -> float:
    with bench.running(*FLOOR) as floor:
        return percentile_ms(99, _while_waiting(floor))


_LONGEST = {
    "brisca": "target=9",
    "tute": "target=9",
    "domino": "target=500",
    "parchis": "pieces=4",
}


def to_speech(bench: Bench) -> Iterator[str]:
    least = floor_to_speech(bench)
    cases = {
        "waiting for the player": (_while_waiting, _TABLE),
        "three experts think at Scopone": (
            _while_thinking,
            (*_TABLE, "--preset", "scopone", *_EXPERTS),
        ),
        "three experts think at Mus": (
            _while_thinking,
            ("play", "mus", "--seed", "1", "--speech", "none", *_EXPERTS),
        ),
        **{
            f"three experts think at {name.title()}": (
                _while_thinking,
                ("play", name, "--seed", "1", "--option", target, "--speech", "none", *_EXPERTS),
            )
            for name, target in _LONGEST.items()
        },
        "a move is saved": (_while_saving, (*_TABLE, "--seats", "human,easy")),
    }
    for name, (measure, argv) in cases.items():
        with bench.running(*GAME, *argv) as game:
            game.ask("Return")
            slow = percentile_ms(99, measure(game))
        figures = f"{least:.1f} ms | {slow:.1f} ms"
        yield f"Key to speech call, 99th percentile, while {name} | {figures} | 10 ms"


def to_sound(bench: Bench) -> Iterator[str]:
    with bench.running(*FLOOR) as floor:
        least = _first_samples(bench, floor)
    with bench.running(*GAME, *_TABLE, "--pace", "instant") as game:
        game.ask("Return")
        ours = _first_samples(bench, game)
    figures = f"{least:.1f} ms | {ours:.1f} ms, {ours / least:.2f} times"
    yield f"Key to first sample, median | {figures} | 1.2 times"


def percentile_ms(percentile: int, seconds: list[float]) -> float:
    return 1000 * statistics.quantiles(seconds, n=100)[percentile - 1]


def _pause(rng: random.Random, most: float = 0.03) -> None:
    time.sleep(rng.uniform(most / 6, most))


def _while_waiting(subject: Subject) -> list[float]:
    rng, skipped = random.Random(0), len(subject.pressed)
    for _ in range(_KEYS):
        _pause(rng)
        subject.press(rng.choice((*_QUESTIONS, "Left", "Right")))
    return subject.delays()[skipped:]


def _is_my_turn(game: Subject) -> bool:
    entries = reversed(game.entries)
    marks = (e for e in entries if e["kind"] in ("move", "end") or e.get("name") == "turn")
    return next(marks, {"kind": ""})["kind"] not in ("move", "")


def _while_thinking(game: Subject) -> list[float]:
    """Returns the delays of keys pressed between the player's move and their next turn."""
    rng, counted = random.Random(0), list[int]()
    while len(counted) < _KEYS:
        if _is_my_turn(game):
            game.ask("Return")
        else:
            counted.append(len(game.pressed))
            game.press(rng.choice(_QUESTIONS))
        _pause(rng)
    delays = game.delays()
    return [delays[index] for index in counted]


def _while_saving(game: Subject) -> list[float]:
    """Returns the delays of the key that makes a move, and of another while it is being saved."""
    rng, counted = random.Random(0), list[int]()
    while len(counted) < _KEYS:
        while not _is_my_turn(game):
            game.press("space")
            time.sleep(0.03)
        _pause(rng, 0.06)
        counted += [len(game.pressed), len(game.pressed) + 1]
        game.ask("Return")
        _pause(rng, 0.003)
        game.ask("s")
    delays = game.delays()
    return [delays[index] for index in counted]


def _first_samples(bench: Bench, subject: Subject) -> float:
    """Returns the median milliseconds from a key until the sink's monitor stops being silent."""
    command = ["parec", "-d", f"{SINK}.monitor", "--format=s16le", "--latency-msec=1"]
    recorder = subprocess.Popen(command, env=bench.env, stdout=subprocess.PIPE, bufsize=0)
    loud: list[float] = []

    def listen() -> None:
        while recorder.stdout and (chunk := recorder.stdout.read(4096)):
            if any(chunk):
                loud.append(time.monotonic())

    threading.Thread(target=listen, daemon=True).start()
    time.sleep(3)  # A null sink takes two seconds to shorten its latency.
    rng, delays = random.Random(0), []
    for _, key in zip(range(_SOUNDS), cycle(("Right", "Left"))):
        until(lambda: not loud or time.monotonic() - loud[-1] > 0.1, "silence")
        _pause(rng)
        loud.clear()
        subject.press(key)
        delays.append(until(lambda: loud, "the sound")[0] - subject.pressed[-1])
    stop(recorder)
    return 1000 * statistics.median(delays)
