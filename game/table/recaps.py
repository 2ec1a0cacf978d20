"""Tracks what each person has not heard, so that their next prompt can make up for it."""

from collections.abc import Iterable, Sequence
from typing import Any

from game.table.perspective import Perspective


class Recaps:
    def __init__(self, people: Sequence[int]) -> None:
        self._people = people
        self._missed_own: set[int] = set()
        self._missed_count: set[int] = set()

    def missed_own(self, seat: int) -> None:
        self._missed_own.add(seat)

    def missed_count(self) -> None:
        self._missed_count.update(self._people)

    def skipped(self, concerned: Iterable[int], is_count: bool) -> None:
        self._missed_own.update(concerned)
        if is_count:
            self.missed_count()

    def take(self, seat: int, perspective: Perspective[Any, Any]) -> str:
        """Returns the recap that the seat is owed, if any, and forgets it."""
        narrator, view, line = perspective.narrator, perspective.view, ""
        if seat in self._missed_count:
            line = narrator.situation(view)
        elif seat in self._missed_own:
            line = narrator.on_taking_over(view)
        self._missed_count.discard(seat)
        self._missed_own.discard(seat)
        return line
