"""Many deals of Dominó at once, light enough to search and to learn from."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from game.engine.setup import Setup
from game.games.domino.bots.bits import DOUBLE, FITS, MOVED, MOVED_AT, NO_END, ONE, pips_in
from game.games.domino.tiles import NUMBERS, TILES
from game.kit.arrays import Batch, Floats, Ints
from game.kit.perceptron import Perceptron

# A worth is one half, plus a side's gain in points as a share of this. A usual win is then worth 1.
POINTS_UNIT = 60
# Points past the target are worthless, and reaching it is worth this many more.
_MATCH_POINTS = 30
# A side that needs more points than this plays as if it were far from the target.
FAR = 100
# The rows of `marks`, each of which is a field of the view's `Trace`.
MARKS = ("lacks", "failed", "opened", "covered", "spared")
WIDTHS = (319, 160, 48, 1)
_MOST_SEATS = 4


@dataclass(frozen=True, kw_only=True)
class DominoDeals(Batch):
    """Whoever cannot play draws or passes at once, so the seat to move can always play."""

    setup: Setup
    network: Perceptron
    ends: Ints
    # For each seat: its tiles, and the points that its side needs to win the match.
    hands: Ints
    needs: Ints
    # For each of `MARKS` and each seat, a tally of numbers.
    marks: Ints
    # The stock from the top, with a row for each tile. One that has been drawn is 0.
    stock: Ints

    @property
    def is_over(self) -> Ints:
        left = self.hands.sum(axis=0) + self.stock.sum(axis=0)
        is_over: Ints = (self.hands == 0).any(axis=0) | (left & self._fitting == 0)
        return is_over

    def options(self) -> tuple[Ints, Ints]:
        hand = self.hands[self.turn, self.columns] * ~self.is_over
        rows, moves = np.nonzero(hand[:, None] & (MOVED_AT[self.ends[0]] | MOVED_AT[self.ends[1]]))
        return rows, moves

    def laid(self, moves: Ints) -> Self:
        """Returns the deals with the tiles down, before the turn has moved on."""
        on, left = np.divmod(moves, len(NUMBERS))
        is_first = self.ends[0] == NO_END
        other = np.where(is_first, on, self.ends.sum(axis=0) - on)
        hands, marks = self.hands.copy(), self.marks.copy()
        hands[self.turn, self.columns] -= MOVED[moves]
        opened = ONE[left] + ONE[on] * is_first
        marks[2:, self.turn, self.columns] += [opened, ONE[on] * ~is_first, ONE[other] * ~is_first]
        return self.but(hands=hands, marks=marks, ends=np.stack([left, other]))

    def after(self, moves: Ints) -> Self:
        deals = self.laid(moves)
        fitting, ends = deals._fitting, ONE[deals.ends[0]] | ONE[deals.ends[1]]
        turn, stock, (lacks, failed) = deals.turn.copy(), deals.stock.copy(), deals.marks[:2]
        waiting = np.flatnonzero(~deals.is_over)
        while len(waiting):
            turn[waiting] = (turn[waiting] + 1) % self.setup.players
            waiting = waiting[deals.hands[turn[waiting], waiting] & fitting[waiting] == 0]
            stuck, fits = (turn[waiting], waiting), stock[:, waiting] & fitting[waiting] > 0
            drawn = stock[:, waiting] * (np.cumsum(fits, axis=0) == fits)
            stock[:, waiting] -= drawn
            deals.hands[stuck] += drawn.sum(axis=0)
            lacks[stuck] = lacks[stuck] * ~(drawn * ~fits).any(axis=0) | ends[waiting]
            failed[stuck] |= ends[waiting]
            waiting = waiting[~fits.any(axis=0)]
        return deals.but(turn=turn, stock=stock)

    def judge(self, moves: Ints) -> Floats:
        worths: Floats = 0.5 + self.network.outputs(self.laid(moves).features())[:, 0]
        return worths

    def results(self) -> Floats:
        """A deal that is still in play goes by how many fewer pips each side holds."""
        sides = self.setup.sides
        shape = self.setup.players // sides, sides, -1
        pips = pips_in(self.hands).reshape(shape).sum(axis=0)
        is_out, is_least = (self.hands == 0).reshape(shape).any(axis=0), pips == pips.min(axis=0)
        wins = np.where(is_out.any(axis=0), is_out, is_least & (is_least.sum(axis=0) == 1))
        points, needs = pips.sum(axis=0) - pips * self.setup["rivals_only"], self.needs[:sides]
        won = wins * np.where(points < needs, points, needs + _MATCH_POINTS)
        gains = np.where(self.is_over, won, -pips / 2)
        leads = (sides * gains - gains.sum(axis=0)) / (sides - 1)
        return np.tile(0.5 + leads / POINTS_UNIT, (shape[0], 1))

    def keys(self) -> Ints:
        return np.vstack([self.hands, np.sort(self.ends, axis=0), self.turn, self.stock])

    def features(self) -> Floats:
        """Returns a column for each deal, with what the seat that has just played knows of it."""
        players, columns, count = self.setup.players, self.columns, np.bitwise_count
        seats = (self.turn + np.arange(_MOST_SEATS)[:, None]) % players
        hands, stock = self.hands[seats, columns], self.stock.sum(axis=0)
        mine, unseen = hands[0], self.hands.sum(axis=0) + stock - hands[0]
        known, held, marks = np.stack([mine, unseen]), count(hands), self.marks[:, seats, columns]
        numbers = np.arange(len(NUMBERS), dtype=np.int32)[:, None]
        about_numbers = np.concatenate(
            [
                count(known[:, None] & FITS[numbers]) / 2,
                known[:, None] & DOUBLE[numbers] > 0,
                [(self.ends[:, None] == numbers).sum(axis=0)],
                marks.reshape(-1, 1, len(columns)) >> 4 * numbers & 15,
            ],
            dtype=np.float32,
        )
        tiles = known[:, None] >> np.arange(len(TILES))[:, None] & 1
        fitting = count(known & self._fitting)
        amounts = [
            *(held / 4),
            *(held == 1),
            *(held == 2),
            *(fitting / 4),
            *(fitting == 0),
            *(count(known[:, None] & FITS[self.ends]) == 0).reshape(4, -1),
            *(pips_in(known) / 40),
            *(np.minimum(self.needs[seats, columns], FAR) / FAR - 1),
            *(self.ends / 6),
            held[0] == 0,
            self.is_over,
            pips_in(mine) * self.is_over / 20,
            pips_in(unseen) / np.maximum(count(unseen), 1) / 6,
            self.ends[0] == self.ends[1],
            count(stock) / 7,
            stock == 0,
            *np.outer([players == 2, self.setup.has_partners], np.ones(len(columns))),
            np.full(len(columns), self.setup["rivals_only"]),
        ]
        parts = (about_numbers, about_numbers[:, self.ends, columns], tiles, np.array(amounts))
        return np.vstack([part.reshape(-1, len(columns)) for part in parts], dtype=np.float32)

    @property
    def _fitting(self) -> Ints:
        fitting: Ints = FITS[self.ends[0]] | FITS[self.ends[1]]
        return fitting
