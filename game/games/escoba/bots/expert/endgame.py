"""Solves the end of a deal by trying every way to play the cards, with all hands visible."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.games.escoba.bots.expert import styles
from game.games.escoba.bots.expert.deals import Deals
from game.games.escoba.bots.expert.evaluation import Evaluation, Evaluator
from game.games.escoba.bots.expert.moves import Plays, every_play
from game.games.escoba.bots.expert.rollouts import Cancelled
from game.games.escoba.view import EscobaView
from game.kit.arrays import Floats, Ints

# The largest endgame to solve, in layouts of the hidden cards times orders of playing the hands.
_MOST_LINES = 5000
# Above this many positions, suits are told apart only as oros or not. With two players, only a
# freak table gets there.
_MOST_SUITED = 4000
# An endgame with more positions than this at one turn is left to the rollouts.
_MOST_POSITIONS = 20_000
# The highest chance quoted for a win that the rival could still prevent.
_HIGHEST_UNFORCED_CHANCE = 0.999
# Among moves that are equal against best play, this weight favours those that gain from a mistake.
_MISTAKE_WEIGHT = 0.0001


class _Ply(NamedTuple):
    """One level of the game tree, with the probability of each play in each style."""

    seat: int
    plays: Plays
    policies: Floats


def layouts(view: EscobaView) -> int:
    """Returns the number of ways to deal the unseen cards, once the stock is empty."""
    sizes = [len(hand) for seat, hand in enumerate(view.hands) if seat != view.seat]
    return math.factorial(sum(sizes)) // math.prod(map(math.factorial, sizes))


def is_within_reach(view: EscobaView) -> bool:
    orders = math.prod(math.factorial(len(hand)) for hand in view.hands)
    return not view.stock and layouts(view) * orders <= _MOST_LINES


def solve(
    evaluator: Evaluator,
    deals: Deals,
    first: Plays,
    style_chances: Floats,
    cancelled: Callable[[], bool],
) -> Evaluation | None:
    """Evaluates each first play with all hands visible. Returns None if the tree is too large.

    `style_chances` is by seat and style. A careful seat makes the best play for its side.
    """
    rules, me = deals.rules, deals.turn
    deals, plies = deals.after(first), []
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
            plies.append(_Ply(deals.turn, plays, _policies(deals, plays)))
        deals = deals.after(plays)
    points = deals.counted()
    del deals  # It holds megabytes by now, and so does each side's whole evaluation.
    ours = evaluator.evaluate_final(points, me % rules.sides)
    worths = [
        ours.worth if side == me % rules.sides else evaluator.evaluate_final(points, side).worth
        for side in range(rules.sides)
    ]
    back_up = _minimax if rules.players == 2 else _expectimax
    return back_up(ours, worths, plies, me, style_chances)


def _policies(deals: Deals, plays: Plays) -> Floats:
    """Returns the probability that each style makes each play."""
    table, unplayed = deals.table[plays.row], deals.unplayed()[plays.row]
    logits = styles.logits(deals.rules.capture, table, unplayed, plays.card, plays.taken)
    odds = np.exp(logits, dtype=float)
    policies: Floats = odds / np.add.reduceat(odds, plays.starts(), axis=1)[:, plays.row]
    return policies


def _minimax(
    ours: Evaluation, worths: list[Floats], plies: list[_Ply], me: int, style_chances: Floats
) -> Evaluation:
    """Backs up a two-player tree by minimax, which is exact because no card is hidden.

    The chance of winning also allows for the mistakes that a hasty rival makes.
    """
    worth, chance, forecast = ours
    ending = np.arange(len(worth))
    # These are averaged over the rival's likely plays, where `ending` follows its best ones.
    mean_worth: Floats = worth.astype(float)
    mean_chance: Floats = chance.astype(float)
    for ply in reversed(plies):
        seat, plays, policies = ply
        best = plays.best(worths[seat][ending] + _MISTAKE_WEIGHT * mean_worth * (seat == me))
        ending = ending[best]
        if seat == me:
            mean_worth, mean_chance = mean_worth[best], mean_chance[best]
        else:
            weighted = style_chances[seat] @ policies * mean_worth
            mean_worth = np.add.reduceat(weighted, plays.starts())
            mean_chance = _mean_by_style(ply, style_chances, best, mean_chance)
    tie_broken = worth[ending] + _MISTAKE_WEIGHT * (mean_worth - worth[ending])
    quoted = np.where(chance[ending] == 1, 1, np.minimum(mean_chance, _HIGHEST_UNFORCED_CHANCE))
    return Evaluation(tie_broken, quoted, forecast[..., ending])


def _expectimax(
    ours: Evaluation, worths: list[Floats], plies: list[_Ply], me: int, style_chances: Floats
) -> Evaluation:
    """Backs up a tree of three or more players, averaging over each seat's likely styles."""
    sides = len(worths)
    figures = np.vstack([*worths, ours.chance, *ours.forecast], dtype=float)
    for ply in reversed(plies):
        best = ply.plays.best(figures[ply.seat % sides])
        figures = _mean_by_style(ply, style_chances, best, figures)
    forecast = figures[sides + 1 :].reshape(*ours.forecast.shape[:2], -1)
    return Evaluation(figures[me % sides], figures[sides], forecast)


def _mean_by_style(ply: _Ply, style_chances: Floats, best: Ints, figures: Floats) -> Floats:
    """Averages the figures over a seat's plays by its styles. A careful seat plays `best`.

    It overwrites `figures`, which is the solver's largest array.
    """
    weights = style_chances[ply.seat, styles.HASTY] @ ply.policies[styles.HASTY]
    weights[best] += style_chances[ply.seat, styles.CAREFUL]
    figures *= weights
    means: Floats = np.add.reduceat(figures, ply.plays.starts(), axis=-1)
    return means
