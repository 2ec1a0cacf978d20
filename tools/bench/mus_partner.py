"""What an expert is worth as a partner: the same deals, with a `normal` in its place."""

import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tools.bench.duel import print_headings, rate, reported_seeds
from tools.bench.mus_matches import Pairing
from tools.bench.mus_styles import STYLES

_SEEDS = 50
# Beside these a juego is short, and leaves less to decide.
_MORE_SEEDS = {"always órdago": 400, "always bets five": 200, "always raises": 200}


def _won(partner: str, seed: int) -> tuple[float, float]:
    """By an expert and by a `normal`, over both sides of the table."""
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
