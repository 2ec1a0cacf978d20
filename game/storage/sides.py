"""Works out who played with whom in released results, which do not hold a side."""

import contextlib
from collections.abc import Iterable, Sequence
from itertools import combinations, islice
from pathlib import Path

from game.engine.errors import Refusal
from game.engine.registry import GAMES, setup_from_json
from game.engine.steps import end_step
from game.storage import files
from game.storage.results import Result

# The most records that can be read between a key and its answer.
_QUICK_FILES = 40


def are_partners(one: Result, other: Result) -> bool | None:
    """Returns whether two results of a match are for one side, or None if that is not known."""
    if one.side is not None and other.side is not None:
        return one.side == other.side
    # Partners always sit an even number of seats apart.
    return False if (one.seat - other.seat) % 2 else None


def by_match(results: Iterable[Result]) -> dict[str, list[Result]]:
    matches: dict[str, list[Result]] = {}
    for result in results:
        matches.setdefault(result.match, []).append(result)
    return matches


class Sides:
    """Reads the records in `finished/` only for matches whose results leave a doubt."""

    def __init__(self, finished: Path) -> None:
        self._finished = finished
        self._read: set[str] = set()
        # Whether each match whose record has been read was played in teams.
        self._in_teams: dict[str, bool] = {}

    def is_quick(self, results: Sequence[Result]) -> bool:
        """Returns whether `added_to` would answer at once."""
        if None not in self._teams_by_results(results).values():
            return True
        return len(list(islice(self._unread(), _QUICK_FILES))) < _QUICK_FILES

    def added_to(self, results: Sequence[Result]) -> list[Result]:
        """Returns the results, with a side wherever it is needed and certain."""
        teams = self._teams_by_results(results)
        if None in teams.values():
            self._read_records()
            teams |= {match: self._in_teams[match] for match in teams.keys() & self._in_teams}
        return [
            each
            if (in_teams := teams.get(each.match)) is None
            else each._replace(side=each.seat % 2 if in_teams else each.seat)
            for each in results
        ]

    def _teams_by_results(self, results: Sequence[Result]) -> dict[str, bool | None]:
        """Returns whether each doubtful match was played in teams, as far as its results show."""
        teams = {}
        for match, group in by_match(each for each in results if each.is_finished).items():
            pairs = [pair for pair in combinations(group, 2) if are_partners(*pair) is None]
            if pairs:
                teams[match] = self._in_teams.get(match, _were_in_teams(pairs))
        return teams

    def _unread(self) -> Iterable[str]:
        return (name for name, _ in files.listing(self._finished) if name not in self._read)

    def _read_records(self) -> None:
        for name in list(self._unread()):
            end_step()
            with contextlib.suppress(OSError, Refusal):
                record = files.parse(files.read_bytes(self._finished / name))
                setup = setup_from_json(record)
                if isinstance(record.get("id"), str):
                    self._in_teams[record["id"]] = setup.has_partners
            self._read.add(name)


def _were_in_teams(pairs: Sequence[tuple[Result, Result]]) -> bool | None:
    """Returns whether pairs who sat an even number of seats apart were partners, if that shows."""
    game = GAMES.get(pairs[0][0].game)
    if game and not game.rulebook.can_have_teams:
        return False
    # Only one side wins. Results of different times may come from two endings of one save.
    at_once = (pair for pair in pairs if pair[0].time == pair[1].time)
    return next((one.won and other.won for one, other in at_once if one.won or other.won), None)
