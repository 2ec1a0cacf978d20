"""The rules of señas: who sees one, and how a record keeps them."""

from collections import deque
from collections.abc import Mapping
from typing import Any, TypeVar

from game.engine.errors import IllegalMove, shown
from game.engine.match import Match
from game.engine.record import bad_field
from game.kit.signs.view import CATCH_CHANCE, Signed, SigningView

S = TypeVar("S", bound=SigningView)


class SigningMatch(Match[S]):
    def __init__(self, *arguments: Any) -> None:
        self._signs: list[dict[str, Any]] = []
        super().__init__(*arguments)

    def signs(self, seat: int) -> list[str]:
        """Returns the señas that a seat can truthfully make now."""
        self._check_seat(seat)
        return list(self._state.signs_of(seat))

    def sign(self, seat: int, sign: str) -> list[Signed]:
        """Makes a seña, in or out of turn."""
        return self._sign(seat, sign, caught=None)

    def record(self) -> dict[str, Any]:
        signs = [{**made, "caught": list(made["caught"])} for made in self._signs]
        return {**super().record(), "signs": signs}

    def _sign(self, seat: int, sign: str, caught: list[int] | None) -> list[Signed]:
        if sign not in self.signs(seat):
            raise IllegalMove(f"seat {seat} cannot truly make the seña {shown(sign)} now")
        partners = self.setup.seats_of(self.setup.side_of(seat))
        rivals = [other for other in range(self.setup.players) if other not in partners]
        rng = self._chance.rng("signs")
        if caught is None:
            caught = [rival for rival in rivals if rng.random() < CATCH_CHANCE]
        elif not all(type(rival) is int and rival in rivals for rival in caught):
            raise IllegalMove("only a rival can catch a seña")
        self._signs.append(
            {"after": len(self._moves), "seat": seat, "sign": sign, "caught": caught}
        )
        events = [Signed(witness, seat, sign) for witness in sorted({*partners, *caught})]
        for event in events:
            self._emit(event)
        return events

    def _replay(self, record: Mapping[str, Any]) -> None:
        self._signs_to_replay = asides_in(record, "signs")
        super()._replay(record)
        if self._signs_to_replay:
            raise bad_field("signs")

    def _replay_asides(self) -> None:
        signs = self._signs_to_replay
        while signs and signs[0].get("after") == len(self._moves):
            self._replay_sign(signs.popleft())

    def _replay_sign(self, made: Mapping[str, Any]) -> None:
        try:
            self._sign(made["seat"], made["sign"], list(made["caught"]))
        except (KeyError, TypeError, ValueError) as error:
            raise bad_field("signs") from error


def asides_in(record: Mapping[str, Any], field: str) -> deque[dict[str, Any]]:
    """Returns one of a record's lists of things done between moves.

    Entries after the last move are dropped, so that a record can be cut short.
    """
    listed = record.get(field, [])
    if not isinstance(listed, list) or not all(
        isinstance(each, dict) and type(each.get("after")) is int for each in listed
    ):
        raise bad_field(field)
    return deque(each for each in listed if each["after"] <= len(record["moves"]))
