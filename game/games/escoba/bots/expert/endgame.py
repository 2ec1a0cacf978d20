"""Solves the end of a deal: every way to play the cards out, with the hands open."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.games.escoba.bots.expert import styles
from game.games.escoba.bots.expert.bits import Floats, Ints
from game.games.escoba.bots.expert.deals import Deals
from game.games.escoba.bots.expert.judge import Judge, Verdict
from game.games.escoba.bots.expert.moves import Plays, every_play
from game.games.escoba.bots.expert.playouts import Cancelled
from game.games.escoba.view import EscobaView

# Layouts of the hidden cards, times orders in which to play the hands.
_MOST_LINES = 5000
# Past this many positions, which takes a freak table for two players, suits count only as oros
# or not.
_MOST_SUITED = 4000
# A table that can be captured in very many ways is left to the play-outs.
_MOST_POSITIONS = 20_000
# The highest chance that is given to a win which the rival could prevent.
_ALL_BUT_SURE = 0.999
# Between moves that are equal against the best defence, prefer the one that a slip rewards.
_HOPE = 0.0001


class _Turn(NamedTuple):
    seat: int
    plays: Plays
    shares: Floats


def layouts(view: EscobaView) -> int:
    """In how many ways the unseen cards can lie, once there is no stock."""
    sizes = [len(hand) for seat, hand in enumerate(view.hands) if seat != view.seat]
    return math.factorial(sum(sizes)) // math.prod(map(math.factorial, sizes))


def is_within_reach(view: EscobaView) -> bool:
    orders = math.prod(math.factorial(len(hand)) for hand in view.hands)
    return not view.stock and layouts(view) * orders <= _MOST_LINES


def solve(
    judge: Judge, deals: Deals, first: Plays, habits: Floats, cancelled: Callable[[], bool]
) -> Verdict | None:
    """Where each first play leads with all the hands open, unless that is too much work.

    `habits` is the chance of each style, by seat. A careful seat does what is best for its side.
    """
    rules, me = deals.rules, deals.turn
    deals, turns = deals.after(first), []
    while deals.cards_to_play:
        if cancelled():
            raise Cancelled
        suits_matter = rules.primiera and len(deals.table) <= _MOST_SUITED
        plays = (
            every_play(rules.capture, deals.table, deals.cards_in_turn())
            if suits_matter
            else deals.plays()
        )
        if len(plays.row) > _MOST_POSITIONS:
            return None
        if len(plays.row) > len(deals.table):
            turns.append(_Turn(deals.turn, plays, _shares(deals, plays)))
        deals = deals.after(plays)
    points = deals.counted()
    verdicts = [judge.final(points, side) for side in range(rules.sides)]
    if rules.players == 2:
        return _against_the_best(verdicts, turns, me, habits)
    return _against_habits(verdicts, turns, me, habits)


def _shares(deals: Deals, plays: Plays) -> Floats:
    """How often each style would make each play."""
    table, unplayed = deals.table[plays.row], deals.unplayed()[plays.row]
    appeal = styles.appeal(deals.rules.capture, table, unplayed, plays.card, plays.taken)
    odds = np.exp(appeal, dtype=float)
    shares: Floats = odds / np.add.reduceat(odds, plays.starts(), axis=1)[:, plays.row]
    return shares


def _against_the_best(
    verdicts: list[Verdict], turns: list[_Turn], me: int, habits: Floats
) -> Verdict:
    """With two players no card is hidden, so what minimax promises is certain.

    The chance of winning also counts on the slips that a hasty rival makes.
    """
    worth, chance, forecast = verdicts[me]
    ending = np.arange(len(worth))
    hope: Floats = worth.astype(float)
    with_slips: Floats = chance.astype(float)
    for turn in reversed(turns):
        seat, plays, shares = turn
        best = plays.best(verdicts[seat].worth[ending] + _HOPE * hope * (seat == me))
        ending = ending[best]
        expected = np.add.reduceat(habits[seat] @ shares * hope, plays.starts())
        hope = hope[best] if seat == me else expected
        with_slips = with_slips[best] if seat == me else _by_habit(turn, habits, best, with_slips)
    hopeful = worth[ending] + _HOPE * (hope - worth[ending])
    with_slips = np.where(chance[ending] == 1, 1, np.minimum(with_slips, _ALL_BUT_SURE))
    return Verdict(hopeful, with_slips, forecast[..., ending])


def _against_habits(
    verdicts: list[Verdict], turns: list[_Turn], me: int, habits: Floats
) -> Verdict:
    sides = len(verdicts)
    _, chance, forecast = verdicts[me % sides]
    figures = np.vstack([*(each.worth for each in verdicts), chance, *forecast], dtype=float)
    for turn in reversed(turns):
        figures = _by_habit(turn, habits, turn.plays.best(figures[turn.seat % sides]), figures)
    forecast = figures[sides + 1 :].reshape(*forecast.shape[:2], -1)
    return Verdict(figures[me % sides], figures[sides], forecast)


def _by_habit(turn: _Turn, habits: Floats, best: Ints, figures: Floats) -> Floats:
    """The mean of the figures over a seat's plays. A careful seat makes the `best` ones."""
    weights = habits[turn.seat, styles.HASTY] @ turn.shares[styles.HASTY]
    weights[best] += habits[turn.seat, styles.CAREFUL]
    means: Floats = np.add.reduceat(figures * weights, turn.plays.starts(), axis=-1)
    return means
