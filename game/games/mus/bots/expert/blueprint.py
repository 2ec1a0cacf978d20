"""The blueprint strategy: a lance simplified to two sides and three bet sizes, and solved.

tools/solve_mus.py writes the table. It holds how often to take each action, by pot, by the stones
that each side needs, by the betting so far, and by the hand's grade (its bucket of strength).
"""

from bisect import bisect
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.games.mus.bots.expert.win_chance import win_chance
from game.games.mus.bots.kinds import Indices, Vector
from game.games.mus.hands import CHICA, GRANDE, JUEGO, PARES, PUNTO

TABLE = Path(__file__).with_name("blueprint.npy")
# YIELD is `paso` or `no-quiero`.
ACTIONS = YIELD, CALL, SMALL, MIDDLE, LARGE, ORDAGO = range(6)
AMOUNTS = {SMALL: 2, MIDDLE: 5, LARGE: 10}
BETS = (SMALL, MIDDLE, LARGE, ORDAGO)
# A hand's strength is its chance of beating the rivals'. Grades are finer where big bets are made.
GRADE_EDGES = (
    np.array(
        [0, 5, 11, 20, 30, 40, 48, 56, 63, 70, 76, 81, 85, 89, 92, 94.5, 96.5, 98, 99, 99.6, 100]
    )
    / 100
)
STRENGTHS = (GRADE_EDGES[:-1] + GRADE_EDGES[1:]) / 2
# However bad the score, no órdago is thrown with less of a chance than this.
HOPELESS = 0.35
# The stones still needed to win that the table has rows for, and the boundaries between them.
NEEDS = (3, 7, 13, 23, 38)
_BETWEEN_NEEDS = (5, 10, 18, 30)
# Roughly what a lance pays besides its bets. A pot of 0 pays one stone en paso.
POTS = (0.0, 1.5, 3.5)
POT_OF = {GRANDE: 0, CHICA: 0, PARES: 1, PUNTO: 1, JUEGO: 2}

# A point in the betting: whether the rivals all passed before the first bet, and the bets so far.
Node = tuple[bool, tuple[int, ...]]


def actions_after(bets: tuple[int, ...]) -> tuple[int, ...]:
    """Returns the legal actions. Only two envidos may be of any size, and a third is large."""
    if ORDAGO in bets:
        return YIELD, CALL
    return (
        (YIELD, *BETS),
        (YIELD, CALL, *BETS),
        (YIELD, CALL, LARGE, ORDAGO),
        (YIELD, CALL, ORDAGO),
    )[len(bets)]


def _sequences(bets: tuple[int, ...] = ()) -> Iterator[tuple[int, ...]]:
    yield bets
    for action in actions_after(bets):
        if action in BETS:
            yield from _sequences((*bets, action))


NODES: list[Node] = [(passed, bets) for passed in (False, True) for bets in _sequences()]
_CHOICES = [(node, action) for node in NODES for action in actions_after(node[1])]
# The index of each node and action on the table's last axis.
COLUMNS = {choice: column for column, choice in enumerate(_CHOICES)}


class Spot(NamedTuple):
    """The state of a lance's betting, as the side that is to speak sees it."""

    pot: int
    we_need: int
    they_need: int
    passed: bool
    bets: tuple[int, ...] = ()
    stake: int = 0
    refusal_pays: int = 0

    @property
    def is_ordago(self) -> bool:
        return ORDAGO in self.bets

    @property
    def is_cornered(self) -> bool:
        """Whether refusing loses the juego at once."""
        return self.refusal_pays >= self.they_need

    @property
    def price(self) -> float:
        """The chance of winning the lance at which accepting is as good as refusing."""
        pot, we, they = POTS[self.pot], self.we_need, self.they_need
        refused = win_chance(we, they - self.refusal_pays - pot)
        if self.is_ordago:
            return refused
        won, lost = win_chance(we - self.stake - pot, they), win_chance(we, they - self.stake - pot)
        return (refused - lost) / (won - lost)

    @property
    def rounded(self) -> "Spot":
        """This spot, reduced to what the blueprint's table tells apart."""
        we, they = (NEEDS[_row_of(need)] for need in (self.we_need, self.they_need))
        return Spot(self.pot, we, they, self.passed, self.bets)

    def size_of(self, amount: int) -> int:
        """Returns the action that stands for an envido of this amount."""
        if len(self.bets) >= 2:
            return LARGE
        return SMALL if amount <= 3 else MIDDLE if amount <= 7 else LARGE

    def after(self, bet: int, amount: int) -> "Spot":
        """Returns the spot that the other side faces after this bet."""
        bets = (*self.bets, bet) if bet in actions_after(self.bets) else self.bets
        return Spot(
            self.pot,
            self.they_need,
            self.we_need,
            self.passed,
            bets,
            self.stake + amount,
            self.stake or 1,
        )


def grade_of(strengths: Vector) -> Indices:
    return np.searchsorted(GRADE_EDGES[1:-1], strengths)


def solved(spot: Spot) -> Vector:
    """Returns how often the blueprint takes each action, for each grade of hand."""
    we, they = _row_of(spot.we_need), _row_of(spot.they_need)
    actions = list(actions_after(spot.bets))
    first = COLUMNS[(spot.passed, spot.bets), YIELD]
    shares = np.zeros((len(STRENGTHS), len(ACTIONS)))
    shares[:, actions] = _table()[spot.pot, we, they, :, first : first + len(actions)]
    return np.asarray(shares / shares.sum(axis=1, keepdims=True))


def _row_of(need: int) -> int:
    return bisect(_BETWEEN_NEEDS, need - 0.5)


@cache
def _table() -> NDArray[np.uint8]:
    return np.asarray(np.load(TABLE))
