"""The list of saved matches, which reads a file only when its row is heard or drawn.

To know a row's scores, its match must be replayed. Another thread does that ahead of the focus.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import overload

from game.engine.registry import GAMES
from game.interaction.picker import Choice, Picker
from game.locales.words import Words
from game.scenes.menus.save_labels import label_of, scores_of
from game.storage.background_task import BackgroundTask
from game.storage.saves import Entry, Outline, Saves

# A match this short is replayed between a key and its answer.
_QUICK_MOVES = 150
# The offsets from the focus of the rows that are replayed ahead, in order.
_NEARBY = (0, *(way * distance for distance in range(1, 8) for way in (1, -1)))


class SaveRows(Sequence[Choice]):
    def __init__(self, saves: Saves, words: Words, choose: Callable[[Entry], None]) -> None:
        self._saves = saves
        self._words = words
        self._choose = choose
        self.entries: list[Entry] = []
        self._dropped: set[Entry] = set()
        self._outlines: dict[Entry, Outline | None] = {}
        # The scores are empty for a match that cannot be continued.
        self._scores: dict[Entry, str] = {}
        self._task: tuple[Entry, BackgroundTask[str]] | None = None

    def __len__(self) -> int:
        return len(self.entries)

    @overload
    def __getitem__(self, index: int) -> Choice: ...
    @overload
    def __getitem__(self, index: slice) -> list[Choice]: ...
    def __getitem__(self, index: int | slice) -> Choice | list[Choice]:
        if isinstance(index, slice):
            return [self._row(entry) for entry in self.entries[index]]
        return self._row(self.entries[index])

    def list_again(self) -> None:
        """Lists the saves again, keeping what is known of the files that have not changed."""
        self.entries = [each for each in self._saves.newest_first() if each not in self._dropped]

    def scores(self, index: int) -> str | None:
        """Returns a row's scores, or None until they are known."""
        return self._scores.get(self.entries[index])

    def beginning(self, index: int) -> str:
        """Returns the start of a row's label, from the file's name if possible, to save a read."""
        entry = self.entries[index]
        first = entry.hint.partition("-")[0]
        if entry.is_named and first:
            return first
        return self._words(f"{first}-name") if first in GAMES else self._row(entry).label

    def make_ready(self, index: int) -> bool:
        """Prepares a row to be said. Drops it and returns False if its match cannot continue."""
        entry = self.entries[index]
        outline, scores = self._outline(entry), self._scores.get(entry)
        is_slow = outline and outline.moves > _QUICK_MOVES and not self._saves.is_ready(entry)
        if scores or (is_slow and scores is None):
            return True
        if save := self._saves.open(entry):
            self._outlines[entry], self._scores[entry] = save.outline, scores_of(self._words, save)
        else:
            self._dropped.add(self.entries.pop(index))
        return save is not None

    def read_ahead(self, index: int) -> bool:
        """Starts replaying the next nearby match, and returns whether a row has changed."""
        has_news = False
        if self._task and self._task[1].is_done:
            done, task = self._task
            self._scores.setdefault(done, task.result() if task.has_succeeded else "")
            self._task, has_news = None, True
        if not self._task and (entry := self.next_to_read(index)):
            self._task = entry, BackgroundTask(partial(self._replay_for_scores, entry))
        return has_news

    def next_to_read(self, index: int) -> Entry | None:
        near = (self.entries[index + n] for n in _NEARBY if 0 <= index + n < len(self.entries))
        return next((entry for entry in near if entry not in self._scores), None)

    def _replay_for_scores(self, entry: Entry) -> str:
        save = self._saves.preview(entry)
        return scores_of(self._words, save) if save else ""

    def _outline(self, entry: Entry) -> Outline | None:
        if entry not in self._outlines:
            self._outlines[entry] = self._saves.outline(entry)
        return self._outlines[entry]

    def _row(self, entry: Entry) -> Choice:
        words, outline, scores = self._words, self._outline(entry), self._scores.get(entry, "")
        label = (
            label_of(words, outline, entry.time, scores) if outline else words("saves-unreadable")
        )
        return Choice(label, partial(self._choose, entry))


class SavePicker(Picker):
    """A picker that never goes through every row, since each row costs reading a file."""

    def __init__(self, rows: SaveRows, index: int, none: Choice) -> None:
        super().__init__(rows, index)
        self.rows = rows
        self._none = none
        # The index of the row last said, if it was said without its scores.
        self.said_in_part: int | None = None
        self._keep_in_range()

    @property
    def has_values(self) -> bool:
        return False

    def label_at(self, index: int) -> str:
        return self.rows.beginning(index) if self.rows else self._none.label

    def line(self, words: Words) -> str:
        self.settle()
        is_partial = self.rows and self.rows.scores(self.index or 0) is None
        self.said_in_part = self.index if is_partial else None
        return super().line(words)

    def settle(self) -> None:
        """Moves the focus to a row that is ready to be said."""
        while self.rows and not self.rows.make_ready(self.index or 0):
            self._keep_in_range()

    def _keep_in_range(self) -> None:
        self.choices = self.rows or [self._none]
        self.index = min(self.index or 0, len(self.choices) - 1)
