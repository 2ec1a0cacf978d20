"""The events that every game shares, and the one filter that keeps secrets from a seat."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import dataclass_transform

from game.engine.pieces import Piece


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True, eq=False, repr=False)
class Event:
    """Something that has happened in a match, as facts and not as words.

    Fields hold only numbers, strings, None, pieces and tuples of them. Each subclass is made a
    frozen dataclass. Subclasses share the methods below, because generating them for each class
    would slow the launch.
    """

    def __init_subclass__(cls) -> None:
        EVENT_TYPES[cls.type_name()] = cls
        # Without a docstring, `dataclass` would slowly build one from the signature.
        cls.__doc__ = cls.__doc__ or cls.__name__
        dataclass(frozen=True, eq=False, repr=False)(cls)

    @classmethod
    def type_name(cls) -> str:
        """Returns the event's `type` on the network, such as `escoba.Played`."""
        return f"{cls.__module__.split('.')[-2]}.{cls.__name__}"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        """Returns what a dataclass would.

        Bots seed their generators with it, so it must not change.
        """
        values = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({values})"


# Every event class by its `type_name`. A game's own are added when its rules are imported.
EVENT_TYPES: dict[str, type[Event]] = {}


class Turn(Event):
    """It is now this seat's turn."""

    seat: int


class Moved(Event, ABC):
    """The first event of every move. It ends the seat's turn."""

    seat: int

    @abstractmethod
    def spelt(self, following: Event | None) -> str:
        """Returns the move as `play` takes it, without any pieces that the next event hides."""


class Began(Event):
    """The first event of a deal. No secret from an earlier deal matters after it."""


class Ended(Event):
    """The match is over. `winners` lists the winning sides, and is empty in a draw."""

    winners: tuple[int, ...]


class Conceded(Ended):
    """A person has given up, which ends the match. With more than two sides, nobody wins."""

    seat: int


class Retired(Event):
    """A person has given up, and the match goes on with a bot in that seat."""

    seat: int


class Talk(Event):
    """Something that a player says aloud. It takes no turn, and changes nothing in the rules."""


class Secret(Event):
    """An event that only `seat` may know in full."""

    seat: int

    def for_others(self) -> Event | None:
        """Returns the event as the other seats see it, or None if they notice nothing."""
        return None


class FaceDown(Secret):
    """Pieces that the other seats can count but not see."""

    # Cards or tiles. The other seats get None in place of each.
    cards: tuple[Piece | None, ...]

    def for_others(self) -> Event:
        return type(self)(self.seat, (None,) * len(self.cards))


class Dealt(FaceDown):
    pass


def seen_by(seat: int | None, event: Event, open_hands: bool = False) -> Event | None:
    """Returns as much of an event as a seat may know, or None. Seat None is an onlooker."""
    if not isinstance(event, Secret) or event.seat == seat:
        return event
    return event if open_hands and isinstance(event, FaceDown) else event.for_others()


def moves_in(events: Sequence[Event], start: int = 0) -> Iterator[tuple[int, int, str]]:
    """Yields each move's index among the events, its seat and its spelling."""
    for index in range(start, len(events)):
        if isinstance(event := events[index], Moved):
            following = events[index + 1] if index + 1 < len(events) else None
            yield index, event.seat, event.spelt(following)
