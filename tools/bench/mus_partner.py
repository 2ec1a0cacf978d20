"""Measures an expert's worth as a partner, by replaying its deals with `normal` in its seat."""

import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tools.bench.duel import print_headings, rate, reported_seeds
from tools.bench.mus_matches import Pairing
from tools.bench.mus_styles import STYLES

_SEEDS = 50
# Beside these partners a juego is short and the expert decides less, so more seeds are needed.
_MORE_SEEDS = {"always órdago": 400, "always bets five": 200, "always raises": 200}


def _won(partner: str, seed: int) -> tuple[float, float]:
    """Returns the share won by an expert and by `normal`, over both sides of the table."""
    expert, normal = (
        statistics.fmean(
            Pairing(level, "normal", partner=partner)(seed, side).won for side in (0, 1)
        )
        for level in ("expert", "normal")
    )
    return expert, normal


def report(share: float, jobs: int) -> None:
    print_headings("Beside", "Played", "Expert", "`normal`", "Points gained")
    with ProcessPoolExecutor(jobs) as pool:
        for partner in ("normal", *STYLES):
            seeds = reported_seeds(_MORE_SEEDS.get(partner, _SEEDS), share)
            pairs = list(pool.map(partial(_won, partner), seeds))
            expert, normal = map(statistics.fmean, zip(*pairs, strict=True))
            gain, margin = rate([ours - theirs for ours, theirs in pairs])
            figures = f"{expert:.0%} | {normal:.0%} | {100 * gain:+.0f} ± {100 * margin:.0f}"
            print(f"| {partner} | {2 * len(pairs)} | {figures} |", flush=True)
