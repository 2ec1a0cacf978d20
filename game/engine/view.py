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
    return (*values[:index], value, *values[index + 1 :])


def plus(counts: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    return put(counts, index, counts[index] + amount)


@dataclass(frozen=True, kw_only=True)
class View(ABC):
    setup: Setup
    seat: int | None
    scores: tuple[int, ...]
    turn: int | None = None
    is_over: bool = False
    # The winning sides. A match can be over with none.
    winners: tuple[int, ...] = ()
    # The seat whose giving up has ended the match, and those that have been left to bots.
    conceded_by: int | None = None
    retired: tuple[int, ...] = ()
    history: tuple[Event, ...] = ()

    @classmethod
    @abstractmethod
    def opening(cls, setup: Setup, seat: int | None) -> Self:
        """The view before the first event."""

    @cached_property
    def moves(self) -> tuple[str, ...]:
        """This seat's legal moves; empty when it is not its turn."""
        return self.moves_of(self.seat) if self.seat is not None and self.turn == self.seat else ()

    @property
    def awaited(self) -> int | None:
        """Whoever the table is waiting for: the seat to move, unless it has asked something."""
        return self.turn

    @abstractmethod
    def moves_of(self, seat: int) -> tuple[str, ...]: ...

    def but(self, **changes: Any) -> Self:
        """As `dataclasses.replace`, which would take most of the time of a replay."""
        changed = object.__new__(type(self))
        vars(changed).update(vars(self), **changes)
        vars(changed).pop("moves", None)
        return changed

    def after(self, event: Event) -> Self:
        """The view once an event is known. The history is left to the Witness."""
        if isinstance(event, Turn):
            return self.but(turn=event.seat)
        if isinstance(event, Ended):
            conceded_by = event.seat if isinstance(event, Conceded) else None
            return self.but(is_over=True, winners=event.winners, conceded_by=conceded_by, turn=None)
        if isinstance(event, Retired):
            return self.but(retired=(*self.retired, event.seat))
        changed = self._changed_by(event)
        if self.retired and isinstance(event, Began):  # A game may start each deal afresh.
            return changed.but(retired=self.retired)
        return changed.but(turn=None) if isinstance(event, Moved) else changed

    @abstractmethod
    def _changed_by(self, event: Event) -> Self: ...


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
    """Follows a match's events from one seat, as far as it has been shown them."""

    def __init__(self, opening: V, open_hands: bool = False) -> None:
        # Without its history, which would cost a copy at every event.
        self.present = opening
        self.cursor = self.moves_seen = 0
        self._open_hands = open_hands
        self._seen: list[Event] = []
        # What `skip` has passed over, unfiltered, and whether `present` is one event ahead.
        self._skipped: Sequence[Event] = ()
        self._is_ahead = False

    def skip(self, earlier_deals: Sequence[Event], moves: int, begun: V) -> None:
        """Start at a later deal. `begun` is any view just after its `Began`, when none differ."""
        self.present = begun.but(seat=self.present.seat)
        self.cursor, self.moves_seen = len(earlier_deals), moves
        self._skipped, self._is_ahead = earlier_deals, True

    def watch(self, events: Sequence[Event]) -> list[Event]:
        """Take in the next events, and return what this seat saw of them."""
        seen = self._known(events)
        for event in seen[self._is_ahead :]:
            self.present = self.present.after(event)
        self._is_ahead &= not seen
        self._seen += seen
        self.cursor += len(events)
        self.moves_seen += sum(isinstance(event, Moved) for event in seen)
        return seen

    def view(self) -> V:
        self._seen[:0], self._skipped = self._known(self._skipped), ()
        return self.present.but(history=tuple(self._seen))

    def _known(self, events: Sequence[Event]) -> list[Event]:
        seat = self.present.seat
        return [known for event in events if (known := seen_by(seat, event, self._open_hands))]
