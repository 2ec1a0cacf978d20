"""Who sits at a table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.engine.bot import LEVELS
from game.engine.errors import Refusal
from game.engine.record import bad_field
from game.locales.names import LONGEST_NAME, tidy_name
from game.locales.words import Words

PERSON_KINDS = ("human", "ears", "eyes")
# A person at another computer.
GUEST = "guest"
# The bot that takes a seat which no guest has, or holds one for a guest who has dropped.
STAND_IN_LEVEL = "normal"
KINDS = (*PERSON_KINDS, GUEST, *LEVELS)


@dataclass(frozen=True)
class Seat:
    kind: str
    # Empty for a lone person who gave none: they are "you".
    name: str = ""

    @property
    def is_bot(self) -> bool:
        return self.kind in LEVELS

    @property
    def listens(self) -> bool:
        return self.kind in ("human", "ears")

    @property
    def looks(self) -> bool:
        return self.kind in ("human", "eyes")


Seats = tuple[Seat, ...]


def checked_seat(kind: object, name: object = "") -> Seat:
    if not isinstance(kind, str) or kind not in KINDS:
        raise Refusal("seat-kind", given=kind, allowed=", ".join(KINDS))
    if not isinstance(name, str):
        raise bad_field("name")
    if len(tidy_name(name)) > LONGEST_NAME:
        raise Refusal("seat-name", given=name, high=LONGEST_NAME)
    return Seat(kind, tidy_name(name))


def seats_from_json(listed: object) -> Seats:
    if not isinstance(listed, list) or not all(isinstance(entry, dict) for entry in listed):
        raise bad_field("seats")
    return tuple(checked_seat(entry.get("kind"), entry.get("name", "")) for entry in listed)


def usual_seats(players: int) -> Seats:
    return (Seat("human"), *[Seat("normal")] * (players - 1))


def people(seats: Sequence[Seat]) -> list[int]:
    """Those at this computer."""
    return [index for index, seat in enumerate(seats) if seat.kind in PERSON_KINDS]


def guests(seats: Sequence[Seat]) -> list[int]:
    return [index for index, seat in enumerate(seats) if seat.kind == GUEST]


def lone_person(seats: Sequence[Seat]) -> int | None:
    persons = people(seats)
    return persons[0] if len(persons) == 1 else None


def with_names(seats: Sequence[Seat], words: Words, my_name: str = "") -> Seats:
    """Name whoever has no name, never giving one that is already at the table."""
    named = list(seats)
    for index, seat in enumerate(seats):
        if seat.name or seat.kind == GUEST:
            continue
        if seat.is_bot:
            offers = words("table-bot-names").split(", ")
        elif index == lone_person(seats):
            offers = [my_name]
        else:
            offers = [my_name] if my_name and index == people(seats)[0] else []
            offers.append(words("table-numbered-player", number=index + 1))
        taken = {other.name.casefold() for other in named}
        if seat.is_bot:
            taken.add(my_name.casefold())
        free = (name for name in offers if name.casefold() not in taken)
        named[index] = replace(seat, name=next(free, ""))
    return tuple(named)
