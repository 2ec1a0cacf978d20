"""What one seat knows. A view is built only from filtered events, so it cannot hold a secret."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from game.engine.events import Began, Conceded, Ended, Event, Moved, Retired, Turn, seen_by
from game.engine.pieces import P, face_up
from game.engine.setup import Setup

T = TypeVar("T")


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    """Returns a copy of a tuple with one item replaced."""
    return (*values[:index], value, *values[index + 1 :])


def plus(counts: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    """Returns a copy of a tuple with an amount added to one item."""
    return put(counts, index, counts[index] + amount)


@dataclass(frozen=True, kw_only=True)
class View(ABC):
    """The state of a match as one seat knows it. Seat None is an onlooker."""

    setup: Setup
    seat: int | None
    scores: tuple[int, ...]
    turn: int | None = None
    is_over: bool = False
    # The winning sides. A match can be over with none.
    winners: tuple[int, ...] = ()
    # The seat that ended the match by giving up, and the seats that were given up to bots.
    conceded_by: int | None = None
    retired: tuple[int, ...] = ()
    history: tuple[Event, ...] = ()

    @classmethod
    @abstractmethod
    def opening(cls, setup: Setup, seat: int | None) -> Self:
        """Returns the view before the first event."""

    @cached_property
    def moves(self) -> tuple[str, ...]:
        """This seat's legal moves. There are none when it is not its turn."""
        return self.moves_of(self.seat) if self.seat is not None and self.turn == self.seat else ()

    @property
    def awaited(self) -> int | None:
        """The seat that the table is waiting for.

        That is the seat to move, unless it has asked another seat a question.
        """
        return self.turn

    @abstractmethod
    def moves_of(self, seat: int) -> tuple[str, ...]:
        """Returns the moves that a seat could make now, as far as this view knows its hand."""

    def but(self, **changes: Any) -> Self:
        """Returns a copy with some fields changed.

        It does the job of `dataclasses.replace`, which would take most of the time of a replay.
        """
        changed = object.__new__(type(self))
        vars(changed).update(vars(self), **changes)
        vars(changed).pop("moves", None)
        return changed

    def after(self, event: Event) -> Self:
        """Returns the view after an event. It leaves `history` alone, which `Witness` fills in."""
        if isinstance(event, Turn):
            return self.but(turn=event.seat)
        if isinstance(event, Ended):
            conceded_by = event.seat if isinstance(event, Conceded) else None
            return self.but(is_over=True, winners=event.winners, conceded_by=conceded_by, turn=None)
        if isinstance(event, Retired):
            return self.but(retired=(*self.retired, event.seat))
        changed = self._changed_by(event)
        # A game may build each deal's view from scratch.
        if self.retired and isinstance(event, Began):
            return changed.but(retired=self.retired)
        return changed.but(turn=None) if isinstance(event, Moved) else changed

    @abstractmethod
    def _changed_by(self, event: Event) -> Self:
        """Returns the view after one of the game's own events."""


@dataclass(frozen=True, kw_only=True)
class CardView(View, Generic[P]):
    """The view of a game in which each seat holds a hand of cards, or of other pieces."""

    # None stands for a piece that this seat cannot see.
    hands: tuple[tuple[P | None, ...], ...]

    @property
    def hand(self) -> tuple[P, ...]:
        return () if self.seat is None else face_up(self.hands[self.seat])


V = TypeVar("V", bound=View)


class Witness(Generic[V]):
    """Builds one seat's view from a match's events, as far as it has been given them."""

    def __init__(self, opening: V, open_hands: bool = False) -> None:
        # The latest view. It has no history, because that would cost a copy at every event.
        self.present = opening
        self.cursor = self.moves_seen = 0
        self._open_hands = open_hands
        self._seen: list[Event] = []
        # The unfiltered events that `skip` passed over, and whether `present` already includes the
        # next event.
        self._skipped: Sequence[Event] = ()
        self._is_ahead = False

    def skip(self, earlier_deals: Sequence[Event], moves: int, begun: V) -> None:
        """Jumps to the start of a later deal.

        `begun` is any seat's view just after that deal's `Began`, when all seats know the same.
        """
        self.present = begun.but(seat=self.present.seat)
        self.cursor, self.moves_seen = len(earlier_deals), moves
        self._skipped, self._is_ahead = earlier_deals, True

    def watch(self, events: Sequence[Event]) -> list[Event]:
        """Applies the next events, and returns what this seat saw of them."""
        seen = self._known(events)
        for event in seen[self._is_ahead :]:
            self.present = self.present.after(event)
        self._is_ahead &= not seen
        self._seen += seen
        self.cursor += len(events)
        self.moves_seen += sum(isinstance(event, Moved) for event in seen)
        return seen

    def view(self) -> V:
        """Returns the latest view with its whole history."""
        self._seen[:0], self._skipped = self._known(self._skipped), ()
        return self.present.but(history=tuple(self._seen))

    def _known(self, events: Sequence[Event]) -> list[Event]:
        seat = self.present.seat
        return [known for event in events if (known := seen_by(seat, event, self._open_hands))]
