"""Keeps one match in one file, as it is played."""

import time
import uuid
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.storage import files
from game.storage.folder import DataFolder
from game.storage.held_files import patiently
from game.storage.statistics import Statistics

if TYPE_CHECKING:  # The main menu needs no match.
    from game.table.seated import SeatedMatch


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

    def go_on_in(self, path: Path, content: bytes, is_edited: bool) -> None:
        self.path, self._content, self._is_on_disk = path, content, True
        self._must_keep_original = is_edited

    def branch_from(self, seated: "SeatedMatch[Any]") -> None:
        """A named save stays as it is, and the first move from it makes a new file."""
        self.document, self._is_on_disk = seated.document(), True

    @property
    def idle(self) -> bool:
        return self._folder.writer.idle

    def is_safe(self) -> bool:
        """Whether the last save has reached the disk, after one more try if need be."""
        self._folder.writer.catch_up()
        return self._is_on_disk

    def save(self, seated: "SeatedMatch[Any]") -> None:
        document, finished = seated.document(), seated.match.turn is None
        if self.path is None and document == self.document:
            return
        self.document, self.saved_at = document, time.time()
        if finished and not seated.taken_back:  # First, so that a kill between loses no result.
            self._statistics.record(seated)
        elif not seated.taken_back:
            self._statistics.follow(seated)
        self._hand_over(finished)

    def give_up(self, seated: "SeatedMatch[Any]", seat: int) -> None:
        """It ends as a loss for the seat's side, and a win for the other if there is only one."""
        setup = seated.match.setup
        self.document, self.saved_at = seated.document(), time.time()
        if not seated.taken_back:
            self._statistics.record(seated, [1 - setup.side_of(seat)] if setup.sides == 2 else [])
        self._hand_over(finished=True)

    def wait(self) -> None:
        self._folder.writer.wait()

    def unwritten(self) -> dict[str, bytes]:
        folder = "finished" if self.is_over else self._directory.name
        return {f"{folder}/{self.path.name}": files.encode(self.document)} if self.path else {}

    def _hand_over(self, finished: bool) -> None:
        self.is_over = finished
        self._folder.writer.write(
            self, partial(self._write, self.document, finished, self.saved_at)
        )

    def _write(self, document: dict[str, Any], finished: bool, saved_at: float) -> None:
        content = files.encode(document)
        self._is_on_disk = content == self._content
        if self.path is None or _on_disk(self.path) not in (self._content, None):
            # New, or another copy of the game has played on in that file: each keeps its own.
            self.path = self._directory / f"{document['game']}-{uuid.uuid4().hex[:12]}.json"
        elif self._must_keep_original:
            self._folder.keep_original(self.path)
        self._must_keep_original = False
        if finished:
            files.write_atomically(self._folder.root / "finished" / self.path.name, content)
            self._is_on_disk = True
            self._folder.remove(self.path)
        else:
            try:
                self._folder.write(self.path, content, saved_at)
            finally:  # The file may have been written and only its copy have failed.
                if _on_disk(self.path) == content:
                    self._content, self._is_on_disk = content, True


def _on_disk(path: Path) -> bytes | None:
    try:
        return patiently(path, path.read_bytes, only_reads=True)
    except FileNotFoundError:
        return None
