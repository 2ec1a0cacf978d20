"""Many games of Parchís at once, light enough to search and to learn from."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from game.engine.setup import Setup
from game.games.parchis.board import ENTRY, EXIT, GOAL, YARD, colour_of
from game.games.parchis.bots.features import IS_SAFE, PIECES, SEEN_BY, features, paired
from game.games.parchis.pieces import CAPTURE_BONUS, FIVE, GOAL_BONUS, SEVEN, SIX
from game.games.parchis.view import MOST_SIXES
from game.kit.arrays import Batch, Floats, Ints
from game.kit.perceptron import Perceptron, logistic

# A move is a piece's number. This is the move of a seat that cannot use its count.
STAY = PIECES
WIDTHS = (267, 96, 32, 1)
# A lead of this many steps is taken for a won game, by a bot that only counts steps.
_WINNING_LEAD = 150


@dataclass(frozen=True, kw_only=True)
class Races(Batch):
    """The seat to move has always rolled. Pieces that a table does without start in the goal."""

    setup: Setup
    network: Perceptron
    # For each seat and each of its pieces: its step, and when it came there.
    steps: Ints
    arrivals: Ints
    count: Ints
    sixes: Ints
    # The piece that was last moved in this turn, or `STAY`.
    last: Ints
    # The rolls to come, as the digits of a number in base 6.
    dice: Ints

    @property
    def has_won(self) -> Ints:
        has_won: Ints = (self.steps == GOAL).all(axis=1)
        return has_won

    def options(self) -> tuple[Ints, Ints]:
        mine, seen = self.steps[self.turn, :, self.columns].T, self._seen[:, :, None]
        is_paired, is_in = paired(self.steps), mine == YARD
        to = np.where(is_in, EXIT * (self.count == FIVE), mine + self.count)
        barriers = seen * is_paired[:, :, None]
        is_blocked = ((barriers > mine) & (barriers <= to)).any(axis=(0, 1))
        walks = ~is_in & (to > mine) & (to <= GOAL) & ~is_blocked
        walks &= (seen == to).sum(axis=(0, 1)) < 2
        breaks = ((mine == EXIT).sum(axis=0) < 2) & bool(self.setup["exit_breaks_barrier"])
        exits = is_in & (to == EXIT) & (breaks | ~is_blocked)
        is_six = (self.count == SIX) | (self.count == SEVEN)
        owed = exits | walks & is_six & is_paired[self.turn, :, self.columns].T
        legal = np.where(owed.any(axis=0), owed, walks)
        is_twin = (mine[:, None] == mine) & np.tri(PIECES, k=-1, dtype=bool)[..., None]
        legal = np.vstack([legal & ~is_twin.any(axis=1), ~legal.any(axis=0)])
        rows, moves = np.nonzero((legal & ~self.has_won.any(axis=0)).T)
        return rows, moves

    def moved(self, moves: Ints) -> Self:
        """Returns the races with the pieces moved, and with any bonus as the count."""
        rows = np.flatnonzero(moves != STAY)
        seat, steps, arrivals = self.turn[rows], self.steps.copy(), self.arrivals.copy()
        piece = seat, moves[rows], rows
        to = np.where(steps[piece] == YARD, EXIT, steps[piece] + self.count[rows])
        there = self._seen[..., rows] == to
        rivals = there & (np.arange(len(steps))[:, None, None] != seat)
        is_full = there.sum(axis=(0, 1)) == 2
        captures = rivals.any(axis=(0, 1)) & (is_full | ~IS_SAFE[to])
        latest = (arrivals[..., rows] * rivals).reshape(len(steps) * PIECES, -1).argmax(axis=0)
        steps[*np.divmod(latest[captures], PIECES), rows[captures]] = YARD
        steps[piece], arrivals[piece] = to, arrivals.max(axis=(0, 1))[rows] + 1
        count = np.zeros_like(self.count)
        count[rows] = CAPTURE_BONUS * captures + GOAL_BONUS * (to == GOAL)
        last = np.where(moves == STAY, self.last, moves)
        return self.but(steps=steps, arrivals=arrivals, count=count, last=last)

    def after(self, moves: Ints) -> Self:
        """Returns the races after a move, and after the next roll unless a bonus comes first."""
        races = self.moved(moves)
        steps, rolls = races.steps, races.count == 0
        passes = rolls & (self.sixes == 0)
        turn, last = (self.turn + passes) % len(steps), np.where(passes, STAY, races.last)
        dice, face = np.divmod(self.dice, SIX)
        face = face.astype(self.count.dtype) + 1
        sixes = np.where(rolls, (self.sixes + 1) * (face == SIX), self.sixes)
        is_third = sixes == MOST_SIXES
        rows = np.flatnonzero(is_third & (last != STAY))
        steps[turn[rows], last[rows], rows] *= steps[turn[rows], last[rows], rows] > ENTRY
        face += (face == SIX) & (steps[turn, :, self.columns] != YARD).all(axis=1)
        return races.but(
            turn=turn,
            last=last,
            sixes=sixes * ~is_third,
            count=np.where(rolls, face * ~is_third, races.count),
            dice=np.where(rolls, dice, self.dice),
        )

    def judge(self, moves: Ints) -> Floats:
        races = self.moved(moves)
        chances = logistic(self.network.outputs(races.features())[:, 0])
        return np.maximum(chances, races.has_won.any(axis=0))

    def results(self) -> Floats:
        """A race that is still on goes by each seat's lead in steps."""
        steps, has_won = self.steps.sum(axis=1), self.has_won
        standing = 1 / len(steps) + (steps - steps.mean(axis=0)) / _WINNING_LEAD
        return np.where(has_won.any(axis=0), has_won, standing)

    def keys(self) -> Ints:
        rest = self.turn, self.count, self.sixes, self.last, self.dice
        return np.vstack([*self.steps, *self.arrivals, *rest])

    def features(self) -> Floats:
        """Returns a column for each race, as it looks to the seat that has just moved."""
        seats = (self.turn + np.arange(len(self.steps))[:, None]) % len(self.steps)
        steps = self.steps[seats, :, self.columns].transpose(0, 2, 1)
        at_stake = steps[0, self.last % PIECES, self.columns] * (self.sixes == MOST_SIXES - 1)
        at_stake = at_stake * (at_stake <= ENTRY) / ENTRY
        about_the_turn = np.array([self.count / CAPTURE_BONUS, self.sixes > 0, at_stake])
        return features(steps, self._colours[seats], about_the_turn)

    @property
    def _colours(self) -> Ints:
        return np.array([colour_of(seat, len(self.steps)) for seat in range(len(self.steps))])

    @property
    def _seen(self) -> Ints:
        """Where each piece stands on the way of the seat to move, or 0 if it is not on it."""
        seen: Ints = SEEN_BY[self._colours[self.turn], self._colours[:, None, None], self.steps]
        return seen
