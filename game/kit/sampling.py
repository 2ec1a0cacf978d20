"""A bot that guesses what is hidden, such as hands or rolls, and tries each move in each guess."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import ClassVar, NamedTuple, Protocol, Self

import numpy as np

from game.engine.advice import Advice, Levels
from game.engine.bot import Bot
from game.engine.view import V
from game.kit.arrays import Floats, Ints

# At most this many deals are searched at once, which bounds the memory and the wait for a key.
_MOST_AT_ONCE = 256


class Deals(Protocol):
    """Some deals in which every hand is known, one in each row. A move is a number.

    A worth is 1 for a deal that is won and 0 for one that is lost, give or take a little.
    """

    @property
    def turn(self) -> Ints:
        """The seat to move in each deal."""

    def only(self, rows: Ints) -> Self:
        """Returns the deals of these rows, which may repeat."""

    def options(self) -> tuple[Ints, Ints]:
        """Returns each legal move's row, in order, and the moves. A finished deal has none."""

    def after(self, moves: Ints) -> Self:
        """Returns the deals after one move in each."""

    def judge(self, moves: Ints) -> Floats:
        """Returns the worth of a move in each deal, from only what its mover could know."""

    def results(self) -> Floats:
        """Returns a row of worths for each seat, by the score alone. They are exact at the end."""

    def keys(self) -> Ints:
        """Returns a column for each deal. Two ways to one position must give equal columns."""


class Guesses(NamedTuple):
    deals: Deals
    # The number that stands for each of the moves that were asked about.
    moves: Ints
    # Whether every piece's place is known, and few enough are left to search to the end.
    is_solvable: bool


class Skill(NamedTuple):
    guesses: int
    # How many moves it plays on in each guess, before it judges the position at its next turn.
    depth: int
    # How far it goes by its judgement of that position, and not by the score that it has reached.
    foresight: float = 1.0
    # The standard deviation of the error that it adds to each move's worth.
    carelessness: float = 0.0


@dataclass(frozen=True, kw_only=True)
class SampledAdvice(Advice):
    worths: Mapping[str, float]
    # Whether the worths are the exact results of best play.
    is_certain: bool


def best_in_each(rows: Ints, worths: Floats) -> Ints:
    """Returns the index of each row's best option. The rows must be in order."""
    starts = np.flatnonzero(np.diff(rows, prepend=-1))
    tops = np.repeat(np.maximum.reduceat(worths, starts), np.diff(starts, append=len(rows)))
    best = np.flatnonzero(worths == tops)
    return best[np.flatnonzero(np.diff(rows[best], prepend=-1))]


class SamplingBot(Bot[V], ABC):
    """A game supplies `guess`, whose `Deals` say how to step a deal and how to value it."""

    skills: ClassVar[Mapping[str, Skill]]
    # Whether it works as long over one move as over several, so that its pause tells nothing.
    # The moves then share a skill's guesses between them.
    keeps_time: ClassVar[bool] = False

    @abstractmethod
    def guess(self, view: V, moves: Sequence[str], n: int, rng: np.random.Generator) -> Guesses:
        """Returns `n` deals that agree with all that the view knows."""

    def choose(self, view: V) -> str:
        self._check(view)
        return self.advise(view).move if self.keeps_time else super().choose(view)

    def analyse(self, view: V) -> dict[str, float]:
        return self.weigh(view, view.moves)[0]

    def advise(self, view: V, levels: Levels = ()) -> SampledAdvice:
        worths, is_certain = self.weigh(view, view.moves)
        move = max(worths, key=worths.__getitem__)
        costs = {each: worths[move] - worth for each, worth in worths.items()}
        return SampledAdvice(move=move, costs=costs, worths=worths, is_certain=is_certain)

    def weigh(self, view: V, moves: Sequence[str]) -> tuple[dict[str, float], bool]:
        """Returns the worth of each move, and whether those are exact."""
        assert view.seat is not None
        skill, rng = self.skills[self.level], np.random.default_rng(self._rng(view).getrandbits(64))
        guesses = skill.guesses // len(moves) if self.keeps_time else skill.guesses
        deals, numbers, is_solvable = self.guess(view, moves, self._budget(guesses), rng)
        if is_exact := is_solvable and self.level == "expert":
            worths = self._solve(deals.only(numbers * 0).after(numbers))[view.seat]
        else:
            worths = self._try_each(deals, numbers, view.seat)
            worths += skill.carelessness * rng.normal(size=len(moves))
        return dict(zip(moves, worths.tolist(), strict=True)), is_exact

    def _try_each(self, deals: Deals, moves: Ints, seat: int) -> Floats:
        """Returns each move's mean worth. All are tried in the same guesses, so luck cancels."""
        rows, total = np.arange(len(deals.turn)), np.zeros(len(moves))
        for some in np.array_split(rows, 1 + len(rows) * len(moves) // _MOST_AT_ONCE):
            if self._should_stop():
                break
            tried = deals.only(np.repeat(some, len(moves))).after(np.tile(moves, len(some)))
            total += self._play_on(tried, seat).reshape(-1, len(moves)).sum(axis=0)
        return total / len(rows)

    def _play_on(self, deals: Deals, seat: int) -> Floats:
        """Has every seat make the move that it judges best, and returns each deal's worth."""
        worths, live = np.zeros(len(deals.turn)), np.arange(len(deals.turn))
        skill = self.skills[self.level]
        for made in count():
            rows, moves = deals.options()
            worths[live] = deals.results()[seat]
            if not len(rows) or self._should_stop():
                break
            judged = deals.only(rows).judge(moves)
            best = best_in_each(rows, judged)
            going_on = live[rows[best]]
            worths[going_on] += skill.foresight * (judged[best] - worths[going_on])
            if made >= skill.depth:
                best = best[deals.turn[rows[best]] != seat]
            live, deals = live[rows[best]], deals.only(rows[best]).after(moves[best])
        return worths

    def _solve(self, deals: Deals) -> Floats:
        """Returns the results of best play by every seat. Each position is searched once."""
        keys = deals.keys()
        order = np.lexsort(keys)
        is_new = np.diff(keys[:, order], prepend=-1).any(axis=0)
        which = np.empty_like(order)
        which[order] = np.cumsum(is_new) - 1
        distinct = deals.only(order[is_new])
        results, (rows, moves) = distinct.results(), distinct.options()
        if len(rows) and not self._should_stop():
            later = self._solve(distinct.only(rows).after(moves))
            best = best_in_each(rows, later[distinct.turn[rows], np.arange(len(rows))])
            results[:, rows[best]] = later[:, best]
        return results[:, which]
