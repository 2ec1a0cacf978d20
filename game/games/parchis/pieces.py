"""Where all the pieces stand, and which of them may move by a count."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, Self

from game.engine.setup import Setup
from game.games.parchis.board import EXIT, GOAL, RING, SAFE, WAYS, YARD, Piece, colour_of

# These are the counts that have rules of their own.
FIVE, SIX, SEVEN, GOAL_BONUS, CAPTURE_BONUS = 5, 6, 7, 10, 20
Why = Literal["needs-five", "overshoots", "barrier", "full", "must-exit", "must-open"]


class Move(NamedTuple):
    piece: Piece
    # The same piece where it lands.
    landed: Piece
    victim: Piece | None = None

    @property
    def hops(self) -> list[Piece]:
        """The piece on each square of its way, up to the one where it lands."""
        return [self.piece.at(step) for step in range(self.piece.step + 1, self.landed.step + 1)]

    @property
    def bonus(self) -> int:
        return CAPTURE_BONUS if self.victim else GOAL_BONUS * (self.landed.step == GOAL)


class Stuck(NamedTuple):
    """A piece that may not move, and the square that is in its way, if there is one."""

    piece: Piece
    why: Why
    square: int = 0


@dataclass(frozen=True)
class Pieces:
    # They are in the order in which they came to their squares.
    all: tuple[Piece, ...]
    exit_breaks_barrier: bool

    @classmethod
    def at_start(cls, setup: Setup) -> Self:
        steps = [EXIT if setup["out_at_start"] else YARD, *[YARD] * (setup["pieces"] - 1)]
        pieces = tuple(
            Piece(seat, colour_of(seat, setup.players), number, step)
            for seat in range(setup.players)
            for number, step in enumerate(steps)
        )
        return cls(pieces, bool(setup["exit_breaks_barrier"]))

    def of(self, seat: int) -> list[Piece]:
        """Returns a seat's pieces, front first."""
        return sorted((each for each in self.all if each.seat == seat), key=lambda p: -p.step)

    def in_play(self, seat: int) -> list[Piece]:
        """Returns one of a seat's pieces for each square of the ring or the lane, front first."""
        return [*{piece.step: piece for piece in self.of(seat) if piece.is_out}.values()]

    def on(self, square: int) -> list[Piece]:
        return self._by_square.get(square, [])

    @cached_property
    def barriers(self) -> dict[int, int]:
        """The seat that owns each barrier, by its square."""
        return {
            square: one.seat
            for square, (one, *others) in self._by_square.items()
            if others and one.is_out and one.seat == others[0].seat
        }

    def to_go(self, seat: int) -> int:
        """Returns how many steps a seat's pieces have left between them."""
        return sum(GOAL - piece.step for piece in self.of(seat))

    def count_of(self, seat: int, face: int) -> int:
        return SEVEN if face == SIX and self.of(seat)[-1].step != YARD else face

    def outcomes(self, seat: int, count: int) -> list[Move | Stuck]:
        """Returns what a count does for a seat's piece on each square but the goal."""
        tops = {piece.step: piece for piece in self.of(seat) if piece.step != GOAL}
        tried = [self._tried(piece, count) for piece in tops.values()]
        moves = [each for each in tried if isinstance(each, Move)]
        why: Why = "must-exit"
        owed = [move for move in moves if move.piece.step == YARD]
        if count in (SIX, SEVEN):
            why, owed = "must-open", [move for move in moves if move.piece.square in self.barriers]
        return [
            Stuck(each.piece, why) if owed and each in moves and each not in owed else each
            for each in tried
        ]

    def moves(self, seat: int, count: int) -> tuple[Move, ...]:
        return tuple(each for each in self.outcomes(seat, count) if isinstance(each, Move))

    def after(self, move: Move) -> "Pieces":
        return (self.placing(move.victim.at(YARD)) if move.victim else self).placing(move.landed)

    def placing(self, piece: Piece) -> "Pieces":
        """Returns a copy in which a piece has left its old square for the one that it has now."""
        others = (p for p in self.all if p.seat != piece.seat or p.number != piece.number)
        return Pieces((*others, piece), self.exit_breaks_barrier)

    @cached_property
    def _by_square(self) -> dict[int, list[Piece]]:
        found = defaultdict(list)
        for piece in self.all:
            found[piece.square].append(piece)
        return found

    def _tried(self, piece: Piece, count: int) -> Move | Stuck:
        if piece.step == YARD:
            return self._coming_out(piece) if count == FIVE else Stuck(piece, "needs-five")
        if piece.step + count > GOAL:
            return Stuck(piece, "overshoots")
        landed = piece.at(piece.step + count)
        for square in WAYS[piece.colour][piece.step + 1 : landed.step + 1]:
            if square in self.barriers:
                return Stuck(piece, "barrier", square)
        square, there = landed.square, self.on(landed.square)
        if len(there) == 2 and landed.is_out:
            return Stuck(piece, "full", square)
        captures = there and there[0].seat != piece.seat and square in RING and square not in SAFE
        return Move(piece, landed, there[0] if captures else None)

    def _coming_out(self, piece: Piece) -> Move | Stuck:
        landed = piece.at(EXIT)
        there = self.on(landed.square)
        rivals = [each for each in there if each.seat != piece.seat]
        if landed.square in self.barriers and not (rivals and self.exit_breaks_barrier):
            return Stuck(piece, "barrier", landed.square)
        return Move(piece, landed, rivals[-1] if len(there) == 2 else None)
