"""What a list of results adds up to."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby

from game.storage.statistics import Result


@dataclass(frozen=True)
class Standing:
    # Oldest first, and never empty.
    results: tuple[Result, ...]

    @property
    def name(self) -> str:
        """As it was last spelt."""
        return self.results[-1].name

    @property
    def played(self) -> int:
        return len(self.results)

    @property
    def won(self) -> int:
        return sum(result.won for result in self.results)

    @property
    def streak(self) -> int:
        """Wins in a row up to the last match."""
        return self._winning_runs[-1] if self.results[-1].won else 0

    @property
    def best_streak(self) -> int:
        return max(self._winning_runs, default=0)

    @property
    def feats(self) -> Counter[str]:
        return sum((Counter(result.feats) for result in self.results), Counter())

    @property
    def _winning_runs(self) -> list[int]:
        return [len(list(run)) for won, run in groupby(each.won for each in self.results) if won]


def split(results: Iterable[Result], key: Callable[[Result], str]) -> dict[str, Standing]:
    groups: dict[str, list[Result]] = {}
    for result in results:
        groups.setdefault(key(result), []).append(result)
    return {name: Standing(tuple(group)) for name, group in groups.items()}


def league(results: Iterable[Result]) -> list[tuple[int, Standing]]:
    """Each player's place: by wins, then by fewer matches played. Equals share a place."""

    def merit(standing: Standing) -> tuple[int, int]:
        return -standing.won, standing.played

    table = sorted(split(results, lambda result: result.name.casefold()).values(), key=merit)
    merits = [merit(standing) for standing in table]
    return [(merits.index(merit(standing)) + 1, standing) for standing in table]
