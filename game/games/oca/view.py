"""The state of a game of the Oca, which has no secrets. `scores` are the tokens' squares."""

from dataclasses import dataclass
from typing import Self

from game.engine.events import Event
from game.engine.setup import Setup
from game.engine.view import View, put
from game.games.oca.board import START, WELL, Square, board
from game.games.oca.events import Freed, Landed, TurnMissed, Walked
from game.kit.track.events import ROLL, Rolled


@dataclass(frozen=True, kw_only=True)
class OcaView(View):
    turns_to_miss: tuple[int, ...]
    in_well: int | None = None
    last_roll: Rolled | None = None
    rolls_again: bool = False

    @classmethod
    def opening(cls, setup: Setup, seat: int | None) -> Self:
        players = setup.players
        return cls(setup=setup, seat=seat, scores=(START,) * players, turns_to_miss=(0,) * players)

    @property
    def is_stranded(self) -> bool:
        return self.in_well is not None and min(self.scores) >= WELL

    def square_of(self, seat: int) -> Square:
        return board(self.setup)[self.scores[seat]]

    def seats_on(self, number: int) -> list[int]:
        return [seat for seat, square in enumerate(self.scores) if square == number]

    def is_waiting(self, seat: int) -> bool:
        return seat == self.in_well or self.turns_to_miss[seat] > 0

    def moves_of(self, seat: int) -> tuple[str, ...]:
        return (ROLL,)

    def _changed_by(self, event: Event) -> Self:
        match event:
            case Rolled():
                return self.but(last_roll=event)
            case Walked(seat, path):
                return self.but(scores=put(self.scores, seat, path[-1]))
            case Landed(seat):
                square = self.square_of(seat)
                return self.but(
                    scores=put(self.scores, seat, square.leads_to or square.number),
                    turns_to_miss=put(self.turns_to_miss, seat, square.turns_lost),
                    in_well=seat if square.number == WELL else self.in_well,
                    rolls_again=square.rolls_again,
                )
            case Freed(seat) if seat == self.in_well:
                return self.but(in_well=None)
            case TurnMissed(seat):
                left = max(0, self.turns_to_miss[seat] - 1)
                return self.but(turns_to_miss=put(self.turns_to_miss, seat, left))
        return self
