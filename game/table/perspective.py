"""One listener's progress through a match: their view, their narrator and their history."""

from collections.abc import Sequence
from typing import Generic

from game.engine.events import Event, Moved, Turn
from game.engine.view import V, Witness
from game.table.narrator import N
from game.telling.beat import Beat
from game.telling.history import History


class Perspective(Generic[V, N]):
    def __init__(self, witness: Witness[V], narrator: N) -> None:
        self.narrator = narrator
        self.history = History(narrator.words)
        self.moves_told = 0
        self._witness = witness

    @property
    def view(self) -> V:
        """As far as the match has been told, which may be behind the rules."""
        return self._witness.present

    @property
    def cursor(self) -> int:
        return self._witness.cursor

    def follow(self, events: list[Event]) -> Beat:
        """Take in one passage, and word what this listener may know of it."""
        before = self.view
        self.moves_told += sum(isinstance(event, Moved) for event in events)
        seen = [event for event in self._witness.watch(events) if not isinstance(event, Turn)]
        narrator, after = self.narrator, self.view

        def tell() -> Beat:
            return (narrator.tell(seen, before, after) if seen else None) or Beat()

        beat = tell()
        if beat.text:
            mine = isinstance(events[0], Moved) and events[0].seat == before.seat
            self.history.add(beat.text, lambda: tell().text)
            if mine:
                self.history.mark_my_move(including_it=self.narrator.recalls_my_move)
        return beat

    def next_passage(self, events: Sequence[Event]) -> tuple[list[Event], bool]:
        """The next events to tell together, and whether a bot's next move might yet join them."""
        start = end = self.cursor
        told: list[Event] = []
        for index in range(start, len(events)):
            event = events[index]
            if not isinstance(event, Turn):
                if told and not self.narrator.joins(told, event):
                    return list(events[start:end]), False
                told.append(event)
                end = index + 1
            elif not told:
                return [event], False
        return list(events[start:end]), self.narrator.runs_on(told)

    def catch_up(self, events: Sequence[Event]) -> None:
        while self.cursor < len(events):
            self.follow(self.next_passage(events)[0])
