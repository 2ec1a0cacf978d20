"""A match with the people and bots who play it: all that a save holds."""

from dataclasses import asdict, dataclass
from typing import Any, Generic

from game.engine.match import Match
from game.engine.view import V, Witness
from game.locales.words import Words
from game.table.narrator import N
from game.table.perspective import Perspective
from game.table.seats import Seats, lone_person


@dataclass(frozen=True)
class Sitting(Generic[V]):
    match: Match[V]
    seats: Seats
    open_hands: bool = False

    def narrator(self, seat: int | None, kind: type[N], words: Words) -> N:
        # With open hands everyone listens to the same lines, so "you" would be ambiguous.
        you = lone_person(self.seats) if self.open_hands else seat
        return kind(words, self.match.setup, self.seats, seat, you)

    def perspective(self, seat: int | None, kind: type[N], words: Words) -> Perspective[V, N]:
        witness = Witness(self.match.opening_view(seat), self.open_hands)
        return Perspective(witness, self.narrator(seat, kind, words))

    def document(self) -> dict[str, Any]:
        seats = [asdict(seat) for seat in self.seats]
        return {**self.match.record(), "seats": seats, "open_hands": self.open_hands}
