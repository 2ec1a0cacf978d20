"""Saved matches. docs/files.md describes the folders and the format."""

import contextlib
import hashlib
import re
import unicodedata
import uuid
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


class Saves:
    def __init__(self, folder: DataFolder, statistics: Statistics) -> None:
        self._folder = folder
        self._statistics = statistics
        self._directory = folder.root / "saves"

    def newest_first(self, with_named: bool = True) -> Iterator[Save]:
        """Unfinished matches, each read only when it is asked for."""
        self._folder.writer.catch_up()
        dated = []
        with contextlib.suppress(OSError):
            for path in self._directory.glob("*.json"):
                if with_named or not path.name.startswith(_NAMED):
                    with contextlib.suppress(OSError):  # Another copy of the game may move it.
                        dated.append((path.stat().st_mtime, path))
        for _, path in sorted(dated, reverse=True):
            if (save := self.at(path)) and save.sitting.match.turn is not None:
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
        self._folder.remove(save.path)

    def keeper(self, continuing: Save | None = None) -> "Autosave":
        return Autosave(self._folder, self._directory, self._statistics, continuing)

    def _named_path(self, name: str) -> Path:
        """The name itself stays inside the file, so it can be anything at all."""
        folded = name.casefold()
        plain = unicodedata.normalize("NFKD", folded).encode("ascii", "ignore").decode()
        digest = hashlib.sha256(folded.encode()).hexdigest()[:10]
        readable = "-".join(re.findall("[a-z0-9]+", plain))[:LONGEST_SAVE_NAME]
        return self._directory / f"{_NAMED}{readable}-{digest}.json"


class Autosave:
    """Keeps one match in one file. A named save stays as it is: playing on makes a new file."""

    def __init__(
        self, folder: DataFolder, directory: Path, statistics: Statistics, continuing: Save | None
    ) -> None:
        self._folder = folder
        self._directory = directory
        self._statistics = statistics
        self._path: Path | None = None
        self._content: bytes | None = None
        # The named save that was opened, for as long as the match has not moved on from it.
        self._snapshot: dict[str, Any] | None = None
        if continuing and continuing.path.name.startswith(_NAMED):
            self._snapshot = continuing.sitting.document()
        elif continuing:
            self._path, self._content = continuing.path, continuing.content
        self._is_on_disk = continuing is not None

    @property
    def idle(self) -> bool:
        return self._folder.writer.idle

    def is_safe(self) -> bool:
        """Whether the last save has reached the disk, after one more try if need be."""
        self._folder.writer.catch_up()
        return self._is_on_disk

    def save(self, sitting: Sitting[Any]) -> None:
        document, finished = sitting.document(), sitting.match.turn is None
        if document == self._snapshot:
            return
        self._snapshot = None
        if finished and not sitting.taken_back:  # First, so that a kill between loses no result.
            self._statistics.record(sitting)
        self._folder.writer.write(self, lambda: self._write(document, finished))

    def wait(self) -> None:
        self._folder.writer.wait()

    def _write(self, document: dict[str, Any], finished: bool) -> None:
        content = files.encode(document)
        self._is_on_disk = content == self._content
        if self._path is None or self._on_disk(self._path) not in (self._content, None):
            # New, or another copy of the game has played on in that file: each keeps its own.
            self._path = self._directory / f"{document['game']}-{uuid.uuid4().hex[:12]}.json"
        if finished:
            files.write_atomically(self._folder.root / "finished" / self._path.name, content)
            self._is_on_disk = True
            self._folder.remove(self._path)
        else:
            try:
                self._folder.write(self._path, content)
            finally:  # The file may have been written and only its copy have failed.
                if self._on_disk(self._path) == content:
                    self._content, self._is_on_disk = content, True

    @staticmethod
    def _on_disk(path: Path) -> bytes | None:
        try:
            return path.read_bytes()
        except FileNotFoundError:
            return None
