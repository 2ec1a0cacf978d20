"""`./run bench chances`: the chances that hints and reviews quote, beside how often they came true.

The bots' pages in docs/ have the method and the figures.
"""

import math
import statistics
from collections.abc import Container, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from itertools import chain
from typing import NamedTuple

from tools.bench.advised import Findings, Quote
from tools.bench.duel import print_headings, reported_seeds

BANDS = ("0 to 19", "20 to 39", "40 to 59", "60 to 79", "80 to 100")
# The most by which a band's mean quote may differ from the share that came true.
TARGET = 0.1
# A band that was quoted in fewer matches than this is not judged.
_FEWEST_MATCHES = 30
_Z_95 = 1.96


class Tally(NamedTuple):
    said: float
    came_true: float
    # Half the 95% interval of the gap between `said` and `came_true`.
    margin: float
    quotes: int
    matches: int

    @property
    def gap(self) -> float:
        return self.came_true - self.said

    def __str__(self) -> str:
        figures = f"{100 * self.said:.0f} → {100 * self.came_true:.0f} ± {100 * self.margin:.0f}"
        return f"**{figures}**" if abs(self.gap) > TARGET else figures


def play(name: str, table: str, seed: int) -> Findings:
    findings: Findings = import_module(f"tools.bench.{name}_chances").table(table, seed).play()
    return findings


def tally(by_match: Iterable[Sequence[Quote]]) -> Tally | None:
    """Sums up quotes. A seed's quotes are correlated, so it counts once in the interval."""
    matches = [quotes for quotes in by_match if quotes]
    if len(matches) < _FEWEST_MATCHES:
        return None
    quotes = list(chain.from_iterable(matches))
    said = statistics.fmean(quote.said for quote in quotes)
    came_true = statistics.fmean(quote.came_true for quote in quotes)
    residuals = (sum(q.came_true - q.said - (came_true - said) for q in each) for each in matches)
    margin = _Z_95 * math.hypot(*residuals) / len(quotes)
    return Tally(said, came_true, margin, len(quotes), len(matches))


def by_band(played: Sequence[Findings], kinds: Container[str]) -> list[Tally | None]:
    return [
        tally([q for q in each.quotes if q.kind in kinds and _band(q) == band] for each in played)
        for band in range(len(BANDS))
    ]


def report(groups: dict[str, tuple[str, ...]], played: dict[str, list[Findings]]) -> None:
    for group, kinds in groups.items():
        print_headings(group, "Seeds", "Quotes", *BANDS)
        tallies = [_print_row(table, matches, kinds) for table, matches in played.items()]
        if gaps := [100 * each.gap for row in tallies for each in row if each]:
            typical, worst = math.hypot(*gaps) / math.sqrt(len(gaps)), max(map(abs, gaps))
            print(f"\nOff by {typical:.1f} points (root mean square), and {worst:.1f} at worst.\n")
    everything = list(chain.from_iterable(played.values()))
    print_headings("At all tables", "Seeds", "Quotes", *BANDS)
    for kind in sorted({quote.kind for each in everything for quote in each.quotes}):
        _print_row(kind, everything, (kind,))
    errors = sorted(abs(error) for each in everything for error in each.cost_errors)
    if errors:
        most = errors[int(0.95 * len(errors))]
        print(f"\nOf {len(errors)} small costs, 95% are within {most:.3f} of a deeper search's.\n")


def main(name: str, only: str, share: float, jobs: int) -> None:
    subject = import_module(f"tools.bench.{name}_chances")
    print(f"{name}: per cent quoted → per cent that came true, with its 95% interval.\n")
    with ProcessPoolExecutor(jobs) as pool:
        played = {
            table: list(pool.map(partial(play, name, table), reported_seeds(seeds, share)))
            for table, seeds in subject.TABLES.items()
            if only in table
        }
    report(subject.GROUPS, played)


def _print_row(name: str, played: Sequence[Findings], kinds: Container[str]) -> list[Tally | None]:
    tallies = by_band(played, kinds)
    counts = [sum(quote.kind in kinds for quote in each.quotes) for each in played]
    cells = " | ".join(str(each or "") for each in tallies)
    print(f"| {name} | {sum(map(bool, counts))} | {sum(counts)} | {cells} |", flush=True)
    return tallies


def _band(quote: Quote) -> int:
    return min(round(100 * quote.said) * len(BANDS) // 100, len(BANDS) - 1)
