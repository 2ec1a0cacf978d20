"""Saves a match to its file after every move."""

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

if TYPE_CHECKING:  # This import would slow the launch.
    from game.table.seated import SeatedMatch

# A FAT disk stores a file's date only to this precision.
_DATE_STEP_SECONDS = 2


class Autosave:
    def __init__(self, folder: DataFolder, directory: Path, statistics: Statistics) -> None:
        self._folder = folder
        self._directory = directory
        self._statistics = statistics
        self.path: Path | None = None
        # The latest save and its time, whether or not it has reached the disk.
        self.document: dict[str, Any] = {}
        self.saved_at = 0.0
        self.is_over = False
        # What the file held when it was last read or written from here.
        self._content: bytes | None = None
        self._is_on_disk = False
        self._must_keep_original = False
        # The named save that holds the match until its first move.
        self._source: Path | None = None
        # The match's file in `finished/`, once it has one.
        self._record: Path | None = None
        # The date that the file was last given.
        self._date: float | None = None

    def continue_in(self, path: Path, content: bytes, is_edited: bool) -> None:
        """Saves to an existing file. If that was edited by hand, its original is kept first."""
        self.path, self._content, self._is_on_disk = path, content, True
        self._must_keep_original = is_edited

    def branch_from(self, path: Path, seated: "SeatedMatch[Any]") -> None:
        """Continues from a named save, which stays as it is. The first move makes a new file."""
        self._source, self.document, self._is_on_disk = path, seated.document(), True

    @property
    def idle(self) -> bool:
        return self._folder.writer.idle

    def is_safe(self) -> bool:
        """Returns whether the latest save is on the disk, after one more try if it was not."""
        self._folder.writer.catch_up()
        self._restore_if_missing()
        return self._is_on_disk

    def close(self) -> None:
        """Finishes saving when the table is left.

        A deleted save is written again, unless another copy of the game has finished its match.
        """
        self.wait()
        if not (self.path and _exists(self._folder.root / "finished" / self.path.name)):
            self._restore_if_missing()

    def save(self, seated: "SeatedMatch[Any]") -> None:
        document = seated.document()
        if self.path is None and document == self.document:
            return
        self.document = document
        # Statistics go first, so that no result is lost if the game is killed between the two.
        if not seated.taken_back:
            self._statistics.follow(seated)
        self._queue_write(seated.match.is_over)

    def wait(self) -> None:
        self._folder.writer.wait()

    def unwritten(self) -> dict[str, bytes]:
        folder = "finished" if self.is_over else self._directory.name
        return {f"{folder}/{self.path.name}": files.encode(self.document)} if self.path else {}

    def _restore_if_missing(self) -> None:
        """Writes the match again if its file has been deleted since it was saved."""
        path = self._record or self.path or self._source
        if self.document and self._is_on_disk and path and not _exists(path):
            self._content = None
            self._queue_write(self.is_over)
            self.wait()

    def _queue_write(self, finished: bool) -> None:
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
            # The match is new, or another copy of the game has played on in its file. Each copy
            # then keeps a file of its own.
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

    def _next_date(self, saved_at: float) -> float:
        """Returns the date to give the file.

        The game continues the save with the latest date, so this one must stay the latest even if
        the clock has been put back.
        """
        if self._date is None:
            newest = files.newest_date(self._directory)
            # A file that was written while this save waited for the disk is not from the future.
            self._date = newest + _DATE_STEP_SECONDS if newest > time.time() else saved_at
        self._date = max(self._date, saved_at)
        return self._date

    def _place_among_finished(self, name: str, document: dict[str, Any]) -> Path:
        """Returns a path in `finished/` that overwrites no other ending of the same save.

        Another copy of the game may have played it to a different end.
        """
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
