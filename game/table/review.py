"""Retells deals that have been played out, and finds a seat's costliest decisions in them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Generic

from game.engine.advice import Advice
from game.engine.events import Began, Ended, Event, Moved, moves_in
from game.engine.view import V, Witness
from game.locales.words import Words, sentences
from game.narration.beat import Beat
from game.table.consultation import ask_the_expert
from game.table.narrator import N
from game.table.perspective import Perspective, narrator_for
from game.table.seated import SeatedLog
from game.table.seats import guests, has_phones, lone_person

_MOST_REGRETS = 3


def finished_deals(events: Sequence[Event], told: int) -> list[range]:
    """Returns the events' range for each deal whose count has been told.

    In a game with no deals, the whole match counts as one.
    """
    edges = [n for n, event in enumerate(events) if n and isinstance(event, Began | Ended)]
    return [range(start, end) for start, end in pairwise([0, *edges]) if end <= told]


def shows_all_cards(seated: SeatedLog[V]) -> bool:
    """Returns whether a review shows every hand.

    A guest or a phone is never sent the others' cards, so the host does not see theirs either.
    """
    return seated.open_hands or not (guests(seated.seats) or has_phones(seated.seats))


@dataclass(frozen=True)
class Frame(Generic[V]):
    beat: Beat
    view: V
    # How many events have been told.
    cursor: int
    # Whether it is a moment that the table would remark on, such as a captured piece.
    is_notable: bool


class Retelling(Generic[V, N]):
    """Tells a stretch of a match a move at a time, wording each only when it is reached."""

    def __init__(self, seated: SeatedLog[V], span: range, kind: type[N], words: Words) -> None:
        me = lone_person(seated.seats)
        self.narrator = narrator_for(seated, me, kind, words).in_full
        self._events = seated.match.events[: span.stop]
        self._perspective = Perspective(
            seated.match, me, shows_all_cards(seated), self.narrator, span.start
        )
        self.frames: list[Frame[V]] = []
        deals = sum(isinstance(event, Began) for event in self._events[span.start :])
        self.has_deals, self.has_several_deals = deals > 0, deals > 1

    def reach(self, index: int) -> int:
        """Words the frames up to `index`, and returns the nearest index that exists."""
        while len(self.frames) <= index and self._perspective.cursor < len(self._events):
            self._tell_one()
        return max(0, min(index, len(self.frames) - 1))

    def frame_before(self, event: int) -> int:
        while self._perspective.cursor < event:
            self._tell_one()
        return max(n for n, frame in enumerate(self.frames) if frame.cursor <= event)

    def jump_from(self, index: int, step: int) -> int:
        """Returns the frame that a jump reaches: a deal's first, or with no deals a notable one."""
        jump = self._deal_from if self.has_deals else self._notable_from
        return jump(index, step)

    def _deal_from(self, index: int, step: int) -> int:
        """Returns the first frame of the next deal, or going back, of this deal or the last."""
        events, cursor = self._events, self.frames[index].cursor
        starts = [n for n, event in enumerate(events) if isinstance(event, Began)]
        if step > 0:
            start = next((n for n in starts if n >= cursor), None)
            return index if start is None else self.reach(self.frame_before(start) + 1)
        firsts = (sum(frame.cursor <= start for frame in self.frames) for start in starts)
        return max((first for first in firsts if first < index), default=0)

    def _notable_from(self, index: int, step: int) -> int:
        """Returns the next notable frame either way. With none, it stays or goes to the start."""
        found = index
        while (further := self.reach(found + step)) != found:
            if self.frames[found := further].is_notable:
                return found
        return min(index, found)

    def _tell_one(self) -> None:
        perspective = self._perspective
        passage = perspective.next_passage(self._events)[0]
        later_moves = [n for n, event in enumerate(passage) if n and isinstance(event, Moved)]
        bearings = self.narrator.bearings(perspective.view) if isinstance(passage[0], Moved) else ""
        passage = passage[: min(later_moves, default=len(passage))]
        beat = perspective.follow(passage)
        if beat.text:
            beat = replace(beat, text=sentences(bearings, beat.text))
            is_notable = not self.has_deals and self.narrator.moment(passage, perspective.view)
            self.frames.append(Frame(beat, perspective.view, perspective.cursor, bool(is_notable)))


@dataclass(frozen=True)
class Regret(Generic[V]):
    """A move that the expert would not have made."""

    # The move's index among the events.
    place: int
    view: V
    played: str
    advice: Advice


class SecondThoughts(Generic[V]):
    """Puts each of a seat's decisions to the expert, with only what the seat knew then."""

    def __init__(self, seated: SeatedLog[V], span: range, seat: int) -> None:
        events = seated.match.events[: span.stop]
        self._moves = [
            (place, move) for place, mover, move in moves_in(events, span.start) if mover == seat
        ]
        views = self._views(seated.match.witness(seat, span.start), events)
        self.consultation = ask_the_expert(
            seated.match.setup.game, seated.seats, views, len(self._moves)
        )

    def costliest(self, is_mistake: Callable[[V, str, Advice], bool]) -> list[Regret[V]]:
        """Returns the seat's few worst mistakes, the costliest first."""
        regrets = [
            Regret(place, view, move, advice)
            for (place, move), (view, advice) in zip(
                self._moves, self.consultation.advice(), strict=True
            )
            if is_mistake(view, move, advice)
        ]
        return sorted(regrets, key=lambda each: -each.advice.costs[each.played])[:_MOST_REGRETS]

    def _views(self, witness: Witness[V], events: list[Event]) -> Iterator[V]:
        for place, _ in self._moves:
            witness.watch(events[witness.cursor : place])
            yield witness.view()
