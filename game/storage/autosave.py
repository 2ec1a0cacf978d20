"""Keeps one match in one file, as it is played."""

import os
import time
import uuid
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.storage import files
from game.storage.folder import DataFolder
from game.storage.locked_files import retry_if_locked
from game.storage.statistics import Statistics

if TYPE_CHECKING:  # The main menu needs no match.
    from game.table.seated import SeatedMatch

# A FAT disk keeps a file's date no more finely than this.
_DATE_STEP_SECONDS = 2


class Autosave:
    def __init__(self, folder: DataFolder, directory: Path, statistics: Statistics) -> None:
        self._folder = folder
        self._directory = directory
        self._statistics = statistics
        self.path: Path | None = None
        # The match as it last stood, and when, whether or not the disk has taken it.
        self.document: dict[str, Any] = {}
        self.saved_at = 0.0
        self.is_over = False
        # What the file held when it was last read or written from here.
        self._content: bytes | None = None
        self._is_on_disk = False
        self._must_keep_original = False
        # The named save that holds the match until its first move.
        self._source: Path | None = None
        # Where the match has been put among the finished ones.
        self._record: Path | None = None
        # The date that the file was last given.
        self._date: float | None = None

    def go_on_in(self, path: Path, content: bytes, is_edited: bool) -> None:
        self.path, self._content, self._is_on_disk = path, content, True
        self._must_keep_original = is_edited

    def branch_from(self, path: Path, seated: "SeatedMatch[Any]") -> None:
        """A named save stays as it is, and the first move from it makes a new file."""
        self._source, self.document, self._is_on_disk = path, seated.document(), True

    @property
    def idle(self) -> bool:
        return self._folder.writer.idle

    def is_safe(self) -> bool:
        """Whether the last save is on the disk now, after one more try if need be."""
        self._folder.writer.catch_up()
        self._restore_if_missing()
        return self._is_on_disk

    def close(self) -> None:
        """The table is being left. A match that another copy has finished is not brought back."""
        self.wait()
        if not (self.path and _exists(self._folder.root / "finished" / self.path.name)):
            self._restore_if_missing()

    def save(self, seated: "SeatedMatch[Any]") -> None:
        document = seated.document()
        if self.path is None and document == self.document:
            return
        self.document = document
        if not seated.taken_back:  # First, so that a kill between loses no result.
            self._statistics.follow(seated)
        self._hand_over(seated.match.is_over)

    def wait(self) -> None:
        self._folder.writer.wait()

    def unwritten(self) -> dict[str, bytes]:
        folder = "finished" if self.is_over else self._directory.name
        return {f"{folder}/{self.path.name}": files.encode(self.document)} if self.path else {}

    def _restore_if_missing(self) -> None:
        """Write the match again if its file has been deleted since it was saved."""
        path = self._record or self.path or self._source
        if self.document and self._is_on_disk and path and not _exists(path):
            self._content = None
            self._hand_over(self.is_over)
            self.wait()

    def _hand_over(self, finished: bool) -> None:
        self.is_over, self.saved_at = finished, time.time()
        self._folder.writer.write(
            self, partial(self._write, self.document, finished, self.saved_at)
        )

    def _write(self, document: dict[str, Any], finished: bool, saved_at: float) -> None:
        date = self._next_date(saved_at)
        is_misdated = date > saved_at and not finished
        content = files.encode(document | {"saved_at": int(saved_at)} if is_misdated else document)
        self._is_on_disk = content == self._content
        if self.path is None or _on_disk(self.path) not in (self._content, None):
            # New, or another copy of the game has played on in that file: each keeps its own.
            self.path = self._directory / _new_name(document)
        elif self._must_keep_original:
            self._folder.keep_original(self.path)
        self._must_keep_original = False
        if finished:
            self._record = self._record or self._place_among_finished(self.path.name, document)
            files.write_atomically(self._record, content)
            self._is_on_disk = True
            self._folder.remove(self.path)
        else:
            try:
                self._folder.write(self.path, content, date)
            finally:  # The file may have been written and only its copy have failed.
                if _on_disk(self.path) == content:
                    self._content, self._is_on_disk = content, True

    def _next_date(self, now: float) -> float:
        """Saves are continued by date, so this one stays the latest if the clock is put back."""
        if self._date is None:
            newest = files.newest_date(self._directory)
            self._date = newest + _DATE_STEP_SECONDS if newest > now else now
        self._date = max(self._date, now)
        return self._date

    def _place_among_finished(self, name: str, document: dict[str, Any]) -> Path:
        """Another copy of the game may have brought the same save to another end."""
        path = self._folder.root / "finished" / name
        is_free = _on_disk(path) in (None, files.encode(document))
        return path if is_free else path.with_name(_new_name(document))


def _new_name(document: dict[str, Any]) -> str:
    return f"{document['game']}-{uuid.uuid4().hex[:12]}.json"


def _exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 (Path's may raise)


def _on_disk(path: Path) -> bytes | None:
    try:
        return retry_if_locked(path, path.read_bytes, only_reads=True)
    except FileNotFoundError:
        return None
