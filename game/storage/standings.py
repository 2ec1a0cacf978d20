"""Adds up results into standings and a league table."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from game.engine.registry import GAMES
from game.storage.results import Result


@dataclass(frozen=True)
class Standing:
    """The totals of a group of results, such as one player's."""

    # The results are oldest first, and never empty. Unfinished ones count only for their feats.
    results: tuple[Result, ...]

    @property
    def name(self) -> str:
        """The player's name, as it was last spelt."""
        return self.results[-1].name

    @property
    def played(self) -> int:
        return len(self._wins)

    @property
    def won(self) -> int:
        return sum(self._wins)

    @property
    def percent(self) -> int:
        return round(100 * self.won / self.played)

    @property
    def streak(self) -> int:
        """The number of wins in a row, up to and including the last match."""
        return self._winning_runs[-1] if any(self._wins[-1:]) else 0

    @property
    def best_streak(self) -> int:
        return max(self._winning_runs, default=0)

    @cached_property
    def feats(self) -> Counter[str]:
        total: Counter[str] = Counter()
        for result in self.results:
            for feat, count in result.feats.items():
                total[feat] += count
        return total

    @cached_property
    def _wins(self) -> list[bool]:
        return [result.won for result in self.results if result.is_finished]

    @property
    def _winning_runs(self) -> list[int]:
        return [len(list(run)) for won, run in groupby(self._wins) if won]


def split(results: Iterable[Result], key: Callable[[Result], str]) -> dict[str, Standing]:
    groups: dict[str, list[Result]] = {}
    for result in results:
        groups.setdefault(key(result), []).append(result)
    return {name: Standing(tuple(group)) for name, group in groups.items()}


def by_game(results: Iterable[Result]) -> dict[str, Standing]:
    """Returns a standing for each game that has been played, in the order of the menus."""
    played = split(results, lambda result: result.game)
    return {game: played[game] for game in GAMES if game in played}


def league(results: Iterable[Result]) -> list[tuple[int, Standing]]:
    """Returns each player's place and standing.

    More wins come first, and then fewer matches played. Equal players share a place.
    """

    def merit(standing: Standing) -> tuple[int, int]:
        return -standing.won, standing.played

    # The first release let two seats share a name. Such a match counts once for that name.
    once: dict[tuple[str, str], Result] = {}
    for result in results:
        if (key := (result.match, result.name.casefold())) not in once or result.won:
            once[key] = result
    table = sorted(split(once.values(), lambda result: result.name.casefold()).values(), key=merit)
    merits = [merit(standing) for standing in table]
    return [(merits.index(merit(standing)) + 1, standing) for standing in table]
