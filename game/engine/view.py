"""What one seat knows. A view is built only from filtered events, so it cannot hold a secret."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, Self, TypeVar

from game.engine.cards import Cards, Held, face_up
from game.engine.events import Ended, Event, Moved, Turn, seen_by
from game.engine.setup import Setup

T = TypeVar("T")


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def plus(counts: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    return put(counts, index, counts[index] + amount)


@dataclass(frozen=True, kw_only=True)
class View:
    setup: Setup
    seat: int | None
    scores: tuple[int, ...]
    turn: int | None = None
    winners: tuple[int, ...] = ()
    history: tuple[Event, ...] = ()

    @classmethod
    def opening(cls, setup: Setup, seat: int | None) -> Self:
        """The view before the first event."""
        raise NotImplementedError

    @cached_property
    def moves(self) -> tuple[str, ...]:
        """This seat's legal moves; empty when it is not its turn."""
        return self.moves_of(self.seat) if self.seat is not None and self.turn == self.seat else ()

    def moves_of(self, seat: int) -> tuple[str, ...]:
        raise NotImplementedError

    def after(self, event: Event) -> Self:
        """The view once an event is known. The history is left to the Witness."""
        if isinstance(event, Turn):
            return replace(self, turn=event.seat)
        if isinstance(event, Ended):
            return replace(self, winners=event.winners)
        changed = self._changed_by(event)
        return replace(changed, turn=None) if isinstance(event, Moved) else changed

    def _changed_by(self, event: Event) -> Self:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class CardView(View):
    hands: tuple[Held, ...]

    @property
    def hand(self) -> Cards:
        return () if self.seat is None else face_up(self.hands[self.seat])


V = TypeVar("V", bound=View)


class Witness(Generic[V]):
    """Follows a match's events from one seat, as far as it has been shown them."""

    def __init__(self, opening: V, open_hands: bool = False) -> None:
        # Without its history, which would cost a copy at every event.
        self.present = opening
        self.cursor = 0
        self._open_hands = open_hands
        self._seen: list[Event] = []

    def watch(self, events: list[Event]) -> list[Event]:
        """Take in the next events, and return what this seat saw of them."""
        seat = self.present.seat
        seen = [known for event in events if (known := seen_by(seat, event, self._open_hands))]
        for event in seen:
            self.present = self.present.after(event)
        self._seen += seen
        self.cursor += len(events)
        return seen

    def view(self) -> V:
        return replace(self.present, history=tuple(self._seen))
