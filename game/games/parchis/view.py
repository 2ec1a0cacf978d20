"""The state of a game of Parchís, which has no secrets. `scores` are the pieces in each goal."""

from dataclasses import dataclass
from typing import Self

from game.engine.events import Event
from game.engine.setup import Setup
from game.engine.view import View, plus
from game.games.parchis.board import GOAL, RING, YARD, Piece
from game.games.parchis.events import Advanced
from game.games.parchis.pieces import SIX, Move, Pieces
from game.kit.track.events import ROLL, Rolled

MOST_SIXES = 3


@dataclass(frozen=True, kw_only=True)
class ParchisView(View):
    pieces: Pieces
    last_roll: Rolled | None = None
    # The count of the last roll or bonus, and the ways to move it. With none, it was lost.
    count: int = 0
    choices: tuple[Move, ...] = ()
    # How many sixes running end with the last roll.
    sixes: int = 0
    # The last move of this turn, if it has had one.
    last_move: Move | None = None

    @classmethod
    def opening(cls, setup: Setup, seat: int | None) -> Self:
        scores = (0,) * setup.players
        return cls(setup=setup, seat=seat, scores=scores, pieces=Pieces.at_start(setup))

    @property
    def turn_goes_on(self) -> bool:
        """Whether whoever has just rolled or moved must move a piece, or roll again."""
        return bool(self.choices) or 0 < self.sixes < MOST_SIXES

    @property
    def punished(self) -> Piece | None:
        """The piece that a third six has just sent to its yard, as it stood before."""
        landed = self.last_move.landed if self.last_move else None
        return landed if self.sixes == MOST_SIXES and landed and landed.square in RING else None

    def moves_of(self, seat: int) -> tuple[str, ...]:
        return tuple(move.piece.name for move in self.choices) or (ROLL,)

    def choice(self, name: str) -> Move:
        return next(move for move in self.choices if move.piece.name == name)

    def after_roll(self, rolled: Rolled) -> Self:
        is_same_turn = self.last_roll is not None and self.last_roll.seat == rolled.seat
        sixes = self.sixes * is_same_turn + 1 if rolled.face == SIX else 0
        view = self.but(
            last_roll=rolled, sixes=sixes, last_move=self.last_move if is_same_turn else None
        )
        if lost := view.punished:
            view = view.but(pieces=self.pieces.placing(lost.at(YARD)))
        count = self.pieces.count_of(rolled.seat, rolled.face) * (sixes < MOST_SIXES)
        return view._counting(rolled.seat, count)

    def after_move(self, move: Move) -> Self:
        seat = move.piece.seat
        scores = plus(self.scores, seat, move.landed.step == GOAL)
        view = self.but(pieces=self.pieces.after(move), scores=scores, last_move=move)
        return view._counting(seat, move.bonus * (scores[seat] < self.setup["pieces"]))

    def _counting(self, seat: int, count: int) -> Self:
        return self.but(count=count, choices=self.pieces.moves(seat, count) if count else ())

    def _changed_by(self, event: Event) -> Self:
        if isinstance(event, Advanced):
            return self.after_move(self.choice(event.origin))
        return self.after_roll(event) if isinstance(event, Rolled) else self
