"""The state of one lance's betting, which is public."""

from dataclasses import dataclass, replace

from game.engine.setup import Setup

LEAST_BET = 2


@dataclass(frozen=True)
class Lance:
    name: str
    # The seats that may speak in this lance, in order from the mano.
    speakers: tuple[int, ...]
    # The seats that have yet to speak, and the sides that are still in the lance.
    waiting: tuple[int, ...]
    standing: frozenset[int]
    is_contested: bool
    bettor: int | None = None
    stake: int = 0
    # The stake before the last bet.
    previous: int = 0
    is_ordago: bool = False
    is_accepted: bool = False

    @classmethod
    def open(cls, name: str, speakers: tuple[int, ...], setup: Setup) -> "Lance":
        sides = frozenset(map(setup.side_of, speakers))
        contested = len(sides) > 1
        return cls(name, speakers, speakers if contested else (), sides, contested)

    @property
    def is_refused(self) -> bool:
        return not self.waiting and self.bettor is not None and not self.is_accepted

    @property
    def refusal_pays(self) -> int:
        return self.previous or 1

    def moves(self, target: int) -> tuple[str, ...]:
        if self.is_ordago:
            return ("quiero", "no-quiero")
        bets = (f"envido:{amount}" for amount in self.amounts(target))
        return (*(("paso",) if self.bettor is None else ("quiero", "no-quiero")), *bets, "ordago")

    def amounts(self, target: int) -> range:
        return range(0) if self.is_ordago else range(LEAST_BET, target - self.stake + 1)

    def after(self, seat: int, word: str, amount: int, setup: Setup) -> "Lance":
        side, rest = setup.side_of(seat), self.waiting[1:]
        if word == "paso":
            return replace(self, waiting=rest)
        others = tuple(other for other in rest if setup.side_of(other) != side)
        if word == "quiero":
            return replace(self, waiting=others, is_accepted=True)
        if word == "no-quiero":
            was_last_of_side = others == rest
            standing = self.standing - {side} if was_last_of_side else self.standing
            return replace(self, waiting=rest, standing=standing)
        asked = tuple(
            other
            for other in setup.round_from(seat)
            if other in self.speakers and setup.side_of(other) in self.standing - {side}
        )
        return replace(
            self,
            waiting=asked,
            bettor=seat,
            stake=self.stake + amount,
            previous=self.stake,
            is_ordago=word == "ordago",
            is_accepted=False,
        )
