"""Saved matches. docs/files.md describes the folders and the format."""

import contextlib
import hashlib
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import game
from game.engine.record import bad_field
from game.locales.names import tidy_name
from game.net.invitation import Invitation
from game.registry import find
from game.storage import files
from game.storage.autosave import Autosave
from game.storage.folder import DataFolder
from game.storage.statistics import Statistics
from game.table.seats import guests, seats_from_json, usual_seats
from game.table.sitting import Sitting

LONGEST_SAVE_NAME = 40
_NAMED = "named-"


@dataclass(frozen=True)
class Save:
    sitting: Sitting[Any]
    # Empty for a match that saved itself.
    name: str
    path: Path
    content: bytes
    time: float
    # Set for a match that is only in memory, because the disk has refused it.
    keeper: Autosave | None = None


def sitting_from(document: Any) -> Sitting[Any]:
    """A save, or a bare record, which gets the usual seats."""
    match = game.load(document)
    for name in ("open_hands", "taken_back"):
        if not isinstance(document.get(name, False), bool):
            raise bad_field(name)
    listed = document.get("seats")
    seats = usual_seats(match.setup.players) if listed is None else seats_from_json(listed)
    if len(seats) != match.setup.players:
        raise bad_field("seats")
    open_hands = (
        document.get("open_hands", False) or not find(match.setup.game).rulebook.has_secrets
    )
    hosting = Invitation.from_json(document.get("hosting")).to_json() if guests(seats) else None
    return Sitting(match, seats, open_hands, document.get("taken_back", False), hosting)


def _understand(document: Any) -> tuple[Sitting[Any], str]:
    sitting, name = sitting_from(document), document.get("name", "")
    if not isinstance(name, str):
        raise bad_field("name")
    return sitting, tidy_name(name)[:LONGEST_SAVE_NAME]


def _from_memory(keeper: Autosave, path: Path) -> Save:
    return Save(sitting_from(keeper.document), "", path, b"", keeper.saved_at, keeper)


class Saves:
    def __init__(self, folder: DataFolder, statistics: Statistics) -> None:
        self._folder = folder
        self._statistics = statistics
        self._directory = folder.root / "saves"

    def newest_first(self, with_named: bool = True) -> Iterator[Save]:
        """Unfinished matches, each read only when it is asked for."""
        self._folder.writer.catch_up()
        dates = {}
        with contextlib.suppress(OSError):
            for path in self._directory.glob("*.json"):
                if with_named or not path.name.startswith(_NAMED):
                    with contextlib.suppress(OSError):  # Another copy of the game may move it.
                        dates[path] = path.stat().st_mtime
        keepers = [each for each in self._folder.writer.owners if isinstance(each, Autosave)]
        refused = {keeper.path: keeper for keeper in keepers if keeper.path}
        dates |= {path: keeper.saved_at for path, keeper in refused.items()}
        for path in sorted(dates, key=lambda path: (dates[path], path), reverse=True):
            save = _from_memory(refused[path], path) if path in refused else self.at(path)
            if save and save.sitting.match.turn is not None:
                yield save

    def latest(self) -> Save | None:
        return next(self.newest_first(with_named=False), None)

    def at(self, path: Path) -> Save | None:
        if found := self._folder.read(path, _understand):
            (sitting, name), content = found
            with contextlib.suppress(OSError):
                return Save(sitting, name, path, content, path.stat().st_mtime)
        return None

    def has_name(self, name: str) -> bool:
        try:
            return self._named_path(name).exists()
        except OSError:
            return False

    def save_as(self, name: str, sitting: Sitting[Any]) -> None:
        content = files.encode({**sitting.document(), "name": name})
        self._folder.write(self._named_path(name), content)

    def delete(self, save: Save) -> None:
        self._folder.writer.wait()
        self._folder.remove(save.path)
        self._folder.writer.forget(save.keeper)

    def keeper(self, continuing: Save | None = None) -> Autosave:
        if continuing and continuing.keeper:
            return continuing.keeper
        keeper = Autosave(self._folder, self._directory, self._statistics)
        if continuing and continuing.path.name.startswith(_NAMED):
            keeper.branch_from(continuing.sitting)
        elif continuing:
            keeper.go_on_in(continuing.path, continuing.content)
        return keeper

    def _named_path(self, name: str) -> Path:
        """The name itself stays inside the file, so it can be anything at all."""
        folded = name.casefold()
        plain = unicodedata.normalize("NFKD", folded).encode("ascii", "ignore").decode()
        digest = hashlib.sha256(folded.encode()).hexdigest()[:10]
        readable = "-".join(re.findall("[a-z0-9]+", plain))[:LONGEST_SAVE_NAME]
        return self._directory / f"{_NAMED}{readable}-{digest}.json"
