"""Keeps every line of a match for one listener, in full and in the current language.

A line is worded only when it is asked for, so neither a long past nor a new language takes time.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.locales.words import Words

_LINES_A_STEP = 30


class Wording(NamedTuple):
    whole: str
    # Brisk narration tells less than the whole, and sometimes nothing.
    told: str


@dataclass
class _Entry:
    wording: Wording
    language: str
    word_again: Callable[[], Wording]


class History:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._entries: list[_Entry] = []
        # The deals before those entries. Each function words one deal, when it is first reached.
        self._past: list[Callable[[], History]] = []
        self._place = 0
        self._since_my_move: int | None = None

    @property
    def lines(self) -> list[str]:
        """Every line, oldest first. This is slow unless `unfinished_work` has been done."""
        while self._past:
            self._reach_back()
        return self._worded(0)

    def unfinished_work(self) -> list[Callable[[], object]]:
        """Returns the short steps that word every line, so that `lines` then takes no time."""
        stale = [n for n, each in enumerate(self._entries) if each.language != self._words.language]
        again = [partial(self._worded, n, n + _LINES_A_STEP) for n in stale[::_LINES_A_STEP]]
        return [*again, *[self._reach_back] * len(self._past)]

    def latest(self, count: int) -> list[str]:
        while self._past and len(self._entries) < count:
            self._reach_back()
        return self._worded(-count)

    def latest_as_told(self, count: int) -> list[str]:
        self.latest(count)
        return [entry.wording.told for entry in self._entries[-count:] if entry.wording.told]

    def begin_with(self, past: Iterable[Callable[[], "History"]]) -> None:
        self._past = list(past)

    def add(self, wording: Wording, word_again: Callable[[], Wording]) -> None:
        self._entries.append(_Entry(wording, self._words.language, word_again))
        self._place = len(self._entries)

    def mark_my_move(self, including_it: bool) -> None:
        self._since_my_move = len(self._entries) - including_it

    def since_my_move(self) -> list[str]:
        while self._past and self._since_my_move is None:
            self._reach_back()
        return self._worded(self._since_my_move or 0)

    def walk(self, step: int) -> tuple[str, bool]:
        """Returns the line `step` places on, and whether an end stopped it. There must be one."""
        while self._past and (self._place + step < 0 or not self._entries):
            self._reach_back()
        wanted = self._place + step
        self._place = min(max(wanted, 0), len(self._entries) - 1)
        return self._worded(self._place, self._place + 1)[0], wanted != self._place

    def _reach_back(self) -> None:
        earlier = self._past.pop()()
        self._entries[:0] = earlier._entries
        self._place += len(earlier._entries)
        if self._since_my_move is None:
            self._since_my_move = earlier._since_my_move
        else:
            self._since_my_move += len(earlier._entries)

    def _worded(self, start: int, stop: int | None = None) -> list[str]:
        entries, language = self._entries[start:stop], self._words.language
        for entry in entries:
            if entry.language != language:
                # Short narration has no words for some of what full narration has told.
                again, entry.language = entry.word_again(), language
                entry.wording = again if again.whole else entry.wording
        return [entry.wording.whole for entry in entries]
