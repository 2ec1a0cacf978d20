"""Plays one contender against another on the same deals from both sides, and reports the rate."""

import math
import statistics
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

# Bots are tuned on seeds below this one, and reported on seeds from it on.
FIRST_REPORTED_SEED = 1_000_000
_Z_95 = 1.96


class Outcome(NamedTuple):
    # 1 if the contender won, 0 if it lost, 0.5 for a tie.
    won: float
    # The processor time of each of the contender's moves.
    move_seconds: list[float]


@dataclass(frozen=True)
class Duel:
    name: str
    # It plays the match of a seed, with the contender on side 0 or 1. It must be picklable.
    play: Callable[[int, int], Outcome]
    seeds: int

    def both_sides(self, seed: int) -> tuple[Outcome, Outcome]:
        return self.play(seed, 0), self.play(seed, 1)


def rate(pairs: list[float]) -> tuple[float, float]:
    """Returns the mean and half its 95% interval, given each seed's mean over its two matches."""
    error = statistics.stdev(pairs) / math.sqrt(len(pairs))
    return statistics.fmean(pairs), _Z_95 * error


def reported_seeds(count: int, share: float) -> range:
    """Returns a share of `count` seeds, and at least the two that an interval needs."""
    return range(FIRST_REPORTED_SEED, FIRST_REPORTED_SEED + max(2, round(count * share)))


def print_headings(*headings: str) -> None:
    print(f"| {' | '.join(headings)} |\n" + "| --- " * len(headings) + "|")


def run(duel: Duel, share: float, jobs: int) -> float:
    """Prints one row of a Markdown table, and returns the contender's rate of wins."""
    seeds = reported_seeds(duel.seeds, share)
    pairs: list[float] = []
    seconds: list[float] = []
    with ProcessPoolExecutor(jobs) as pool:
        for outcomes in pool.map(duel.both_sides, seeds):
            pairs.append(statistics.fmean(outcome.won for outcome in outcomes))
            seconds += [each for outcome in outcomes for each in outcome.move_seconds]
            _show_progress(duel.name, pairs, len(seeds))
    mean, margin = rate(pairs)
    slow = sorted(seconds)[int(0.99 * len(seconds))]
    times = f"{1000 * statistics.fmean(seconds):.1f} | {1000 * slow:.0f}"
    print(
        f"| {duel.name} | {2 * len(pairs)} | {mean:.1%} ± {100 * margin:.1f} | {times} |",
        flush=True,
    )
    return mean


def report(duels: Iterable[Duel], only: str, share: float, jobs: int) -> dict[str, float]:
    print_headings("Duel", "Played", "Won", "Mean ms a move", "99th percentile")
    return {duel.name: run(duel, share, jobs) for duel in duels if only in duel.name}


def _show_progress(name: str, pairs: list[float], total: int) -> None:
    line = f"{name}: {len(pairs)} of {total} seeds, {statistics.fmean(pairs):.1%}"
    if sys.stderr.isatty():
        print("\r\x1b[K" + line * (len(pairs) < total), end="", file=sys.stderr, flush=True)
    elif len(pairs) % max(1, total // 4) == 0:
        print(line, file=sys.stderr, flush=True)
