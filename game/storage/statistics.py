"""The results of finished matches. docs/files.md describes the files."""

import contextlib
import time
import uuid
from dataclasses import asdict, dataclass, replace
from typing import Any

from game.engine.bot import LEVELS
from game.engine.record import bad_field, check_format
from game.locales.names import LONGEST_NAME, tidy_name
from game.registry import find
from game.storage import files
from game.storage.folder import DataFolder
from game.table.seats import GUEST
from game.table.sitting import Company

FORMAT = 1
# In place of a level, where every rival was a person.
PEOPLE = "people"


@dataclass(frozen=True)
class Result:
    """What one match was for one person."""

    match: str
    seat: int
    time: int
    game: str
    # Empty for a lone person who gave none.
    name: str
    won: bool
    # The level of the strongest rival bot.
    against: str
    feats: dict[str, int]


_KINDS = {
    "match": str,
    "seat": int,
    "time": int,
    "game": str,
    "name": str,
    "won": bool,
    "against": str,
    "feats": dict,
}


def results_of(company: Company[Any]) -> list[Result]:
    match, seats = company.match, company.seats
    setup, results = match.setup, []
    for index, seat in enumerate(seats):
        if seat.is_bot or (seat.kind == GUEST and not seat.name):
            continue
        side = setup.side_of(index)
        rivals = {each.kind for n, each in enumerate(seats) if setup.side_of(n) != side}
        against = next((level for level in reversed(LEVELS) if level in rivals), PEOPLE)
        feats = dict(find(setup.game).count_feats(setup, match.events, index))
        won, now = side in match.winners, int(time.time())
        results.append(Result(match.id, index, now, setup.game, seat.name, won, against, feats))
    return results


class Statistics:
    """Each run of the game writes a file of its own, so two at once cannot undo each other."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self.directory = folder.root / "statistics"
        self._path = (
            self.directory / f"results-{time.strftime('%Y%m%d')}-{uuid.uuid4().hex[:8]}.json"
        )
        self._mine: list[Result] = []

    def record(self, company: Company[Any]) -> None:
        self._mine += results_of(company)
        if mine := tuple(self._mine):
            self._folder.writer.write(self, lambda: self._write(mine))

    def results(self) -> list[Result]:
        """Oldest first. A match that was finished twice, from a save, counts the first time."""
        self._folder.writer.wait()
        found: list[Result] = []
        with contextlib.suppress(OSError):
            for path in sorted(self.directory.glob("*.json")):
                if read := self._folder.read(path, _understand):
                    found += read[0]
        once: dict[tuple[str, int], Result] = {}
        # This run's own are added in case the disk has refused them.
        for result in sorted([*found, *self._mine], key=lambda result: result.time):
            once.setdefault((result.match, result.seat), result)
        return list(once.values())

    def _write(self, results: tuple[Result, ...]) -> None:
        document = {"format": FORMAT, "results": [asdict(result) for result in results]}
        self._folder.write(self._path, files.encode(document))


def _understand(document: object) -> list[Result]:
    listed = check_format(document, FORMAT).get("results")
    if not isinstance(listed, list) or not all(isinstance(entry, dict) for entry in listed):
        raise bad_field("results")
    return [_checked(entry) for entry in listed]


def _checked(entry: dict[str, Any]) -> Result:
    for name, kind in _KINDS.items():
        if type(entry.get(name)) is not kind:
            raise bad_field(name)
    if not all(type(count) is int and 0 <= count < 10**9 for count in entry["feats"].values()):
        raise bad_field("feats")
    result = Result(**{field: entry[field] for field in _KINDS})
    return replace(result, name=tidy_name(result.name)[:LONGEST_NAME])
