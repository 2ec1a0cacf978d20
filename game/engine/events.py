"""What the rules report, and the one filter that keeps secrets from a seat."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import dataclass_transform

from game.engine.pieces import Piece


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True, eq=False, repr=False)
class Event:
    """A fact, never a sentence. Fields hold only numbers, strings, cards and tuples of them.

    Each subclass is made a frozen dataclass. They share the methods below, since generating
    those for each would slow the launch.
    """

    def __init_subclass__(cls) -> None:
        EVENT_TYPES[cls.type_name()] = cls
        cls.__doc__ = cls.__doc__ or cls.__name__  # Or one is made, slowly, from its signature.
        dataclass(frozen=True, eq=False, repr=False)(cls)

    @classmethod
    def type_name(cls) -> str:
        """The event's `type` on the network: its folder and its class, as in `escoba.Played`."""
        return f"{cls.__module__.split('.')[-2]}.{cls.__name__}"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        """Bots seed their luck with this, so it must stay as a dataclass would write it."""
        values = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({values})"


# By wire name. A game's own are here once its rules have been loaded.
EVENT_TYPES: dict[str, type[Event]] = {}


class Turn(Event):
    seat: int


class Moved(Event, ABC):
    """The first event of every move; it closes the seat's turn."""

    seat: int

    @abstractmethod
    def spelt(self, following: Event | None) -> str:
        """The move as `play` takes it, less any cards that the next event keeps face down."""


class Began(Event):
    """The first event of a deal. What came before it holds no secret that still matters."""


class Ended(Event):
    winners: tuple[int, ...]


class Conceded(Ended):
    """A person has given up, and the match ends there. With over two sides, nobody wins it."""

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
        """What the rest of the table notices, if anything."""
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
    """All that a seat may know of an event. None as a seat is an onlooker."""
    if not isinstance(event, Secret) or event.seat == seat:
        return event
    return event if open_hands and isinstance(event, FaceDown) else event.for_others()


def moves_in(events: Sequence[Event], start: int = 0) -> Iterator[tuple[int, int, str]]:
    """Each move's place among the events, its seat and its spelling."""
    for index in range(start, len(events)):
        if isinstance(event := events[index], Moved):
            following = events[index + 1] if index + 1 < len(events) else None
            yield index, event.seat, event.spelt(following)
