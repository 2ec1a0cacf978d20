"""Follows a match for one listener, and holds their view, their narrator and their history."""

from collections.abc import Sequence
from functools import partial
from typing import Generic

from game.engine.events import Event, Moved, Turn
from game.engine.log import MatchLog
from game.engine.view import V
from game.locales.words import Words
from game.narration.beat import Beat, worded
from game.narration.history import History, Wording
from game.table.narrator import N
from game.table.seated import SeatedLog
from game.table.seats import lone_person


class Perspective(Generic[V, N]):
    def __init__(
        self, match: MatchLog[V], seat: int | None, open_hands: bool, narrator: N, deal: int = 0
    ) -> None:
        """`deal` is the index, among the events, of the start of the deal at which to begin."""
        self.narrator = narrator
        self.history = History(narrator.words)
        self._match, self._seat, self._open_hands = match, seat, open_hands
        self._witness = match.witness(seat, deal, open_hands)

    @property
    def view(self) -> V:
        """The listener's view as far as the match has been told, which may be behind the rules."""
        return self._witness.present

    @property
    def told(self) -> Sequence[Event]:
        return self._witness.view().history

    @property
    def cursor(self) -> int:
        """How many of the match's events have been told."""
        return self._witness.cursor

    @property
    def moves_told(self) -> int:
        return self._witness.moves_seen

    def follow(self, events: list[Event]) -> Beat:
        """Takes in one passage, and returns the beat for what this listener may know of it."""
        before = self.view
        seen = [event for event in self._witness.watch(events) if not isinstance(event, Turn)]
        narrator, after = self.narrator, self.view

        def tell(teller: N = narrator) -> Beat:
            return (teller.tell(seen, before, after) if seen else None) or Beat()

        def wording(told: str) -> Wording:
            return Wording(tell(narrator.in_full).text if narrator.is_brisk else told, told)

        beat = worded(tell)
        if (lines := wording(beat.text)).whole:
            mine = isinstance(events[0], Moved) and events[0].seat == before.seat
            self.history.add(lines, lambda: wording(tell().text))
            if mine:
                self.history.mark_my_move(including_it=self.narrator.recalls_my_move)
        return beat

    def next_passage(self, events: Sequence[Event]) -> tuple[list[Event], bool]:
        """Returns the next events to tell together, and whether a bot's move may yet join them."""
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
        """Jumps to the end of these events. Their history is worded only when it is asked for."""
        deals = self._match.deals(len(events))
        self.history.begin_with(partial(self._history_of, deal) for deal in deals)
        self._witness = self._match.witness(self._seat, deals[-1].start, self._open_hands)
        self._witness.watch(events[self.cursor :])

    def _history_of(self, deal: range) -> History:
        again = Perspective(self._match, self._seat, self._open_hands, self.narrator, deal.start)
        events = self._match.events[: deal.stop]
        while again.cursor < deal.stop:
            again.follow(again.next_passage(events)[0])
        return again.history


def narrator_for(seated: SeatedLog[V], seat: int | None, kind: type[N], words: Words) -> N:
    # With open hands everyone listens to the same lines, so "you" would be ambiguous.
    you = lone_person(seated.seats) if seated.open_hands else seat
    return kind(words, seated.match.setup, seated.seats, seat, you)


def perspective_of(
    seated: SeatedLog[V], seat: int | None, kind: type[N], words: Words, in_full: bool = False
) -> Perspective[V, N]:
    narrator = narrator_for(seated, seat, kind, words)
    return Perspective(
        seated.match, seat, seated.open_hands, narrator.in_full if in_full else narrator
    )
