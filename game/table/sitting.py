"""A match with the people and bots who play it."""

from collections.abc import Container
from dataclasses import asdict, dataclass, replace
from typing import Any, Generic, Self

import game
from game.engine.course import Course
from game.engine.events import moves_in
from game.engine.match import Match
from game.engine.view import V, Witness
from game.locales.words import Words
from game.table.narrator import N
from game.table.perspective import Perspective
from game.table.seats import STAND_IN_LEVEL, Seats, lone_person


@dataclass(frozen=True)
class Company(Generic[V]):
    """As much as a guest has."""

    match: Course[V]
    seats: Seats
    open_hands: bool = False

    def narrator(self, seat: int | None, kind: type[N], words: Words) -> N:
        # With open hands everyone listens to the same lines, so "you" would be ambiguous.
        you = lone_person(self.seats) if self.open_hands else seat
        return kind(words, self.match.setup, self.seats, seat, you)

    def perspective(self, seat: int | None, kind: type[N], words: Words) -> Perspective[V, N]:
        witness = Witness(self.match.opening_view(seat), self.open_hands)
        return Perspective(witness, self.narrator(seat, kind, words))

    def with_stand_ins(self, stand_ins: Container[int]) -> Self:
        """For the record of a finished match: a seat that a bot played out was the bot's."""
        seats = tuple(
            replace(seat, kind=STAND_IN_LEVEL) if index in stand_ins and not seat.is_bot else seat
            for index, seat in enumerate(self.seats)
        )
        return replace(self, seats=seats)


@dataclass(frozen=True)
class Sitting(Company[V]):
    """All that a save holds."""

    match: Match[V]
    taken_back: bool = False
    # What it takes to let the guests in again, at a table that has any.
    hosting: dict[str, Any] | None = None

    def document(self) -> dict[str, Any]:
        seats = [asdict(seat) for seat in self.seats]
        extras = {"taken_back": self.taken_back, "hosting": self.hosting}
        return {
            **self.match.record(),
            "seats": seats,
            "open_hands": self.open_hands,
            **{name: value for name, value in extras.items() if value},
        }

    def before_last_move_of(self, seat: int) -> Self | None:
        """The same cards and dice are still to come. None if the seat has not moved."""
        movers = [mover for _, mover, _ in moves_in(self.match.events)]
        if seat not in movers:
            return None
        record, kept = self.match.record(), len(movers) - 1 - movers[::-1].index(seat)
        match = game.load({**record, "moves": record["moves"][:kept]})
        return replace(self, match=match, taken_back=True)

    def rematch(self) -> Self:
        setup = self.match.setup
        match = game.start(
            setup.game,
            players=setup.players,
            preset=setup.preset,
            options=dict(setup.options),
            first=(setup.first + 1) % setup.players,
        )
        return replace(self, match=match, taken_back=False)
