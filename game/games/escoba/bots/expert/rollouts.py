"""Rolls out each candidate play in each sample. Every seat chooses from what it alone can see."""

from collections.abc import Callable

import numpy as np

from game.games.escoba.bots.expert import bits, styles
from game.games.escoba.bots.expert.deals import Deals
from game.games.escoba.bots.expert.evaluation import Evaluation, Evaluator
from game.games.escoba.bots.expert.moves import Plays
from game.games.escoba.bots.expert.network import margin
from game.kit.arrays import Floats

# The logit that a careful player gives to each extra point.
_LOGIT_A_POINT = 14.0
# With more cards in hand than `_NEAR_THE_END`, as in Scopone, a rollout stops after `_TURNS_AHEAD`
# turns for each seat.
_TURNS_AHEAD, _NEAR_THE_END = 2, 20
# Adding Gumbel noise to logits and taking the highest samples from their softmax. The noise is
# drawn once, because drawing it is slow.
_GUMBEL_NOISE = np.random.default_rng(0).gumbel(size=1 << 14)


class Cancelled(Exception):
    pass


def roll_out(
    evaluator: Evaluator,
    deals: Deals,
    first: Plays,
    rng: np.random.Generator,
    cancelled: Callable[[], bool],
) -> Evaluation:
    """Plays on from each first play to the end of the round, and evaluates the result."""
    me, sample_of, sample_count = deals.turn, first.row, len(deals.table)
    deals = deals.after_observed(first)
    turns = sum(deals.held)
    if turns > _NEAR_THE_END:
        turns = _TURNS_AHEAD * deals.rules.players
    for _ in range(turns):
        if cancelled():
            raise Cancelled
        plays = deals.plays()
        if len(plays.row) > len(sample_of):
            if deals.turn == me:
                scores = _own_scores(evaluator, deals, plays)
            else:
                scores = _others_scores(evaluator, deals, plays)
                # The noise depends on the sample, so that every candidate meets the same luck.
                offsets = rng.integers(len(_GUMBEL_NOISE) - len(bits.CARDS), size=sample_count)
                scores += _GUMBEL_NOISE[offsets[sample_of][plays.row] + bits.size(plays.card - 1)]
            plays = plays.only(plays.best(scores))
        deals = deals.after_observed(plays)
    return evaluator.evaluate(deals, me)


def _own_scores(evaluator: Evaluator, deals: Deals, plays: Plays) -> Floats:
    scores, open_to_choice = np.zeros(len(plays.row)), np.flatnonzero(_one_of_several(plays))
    after = deals.after(plays.only(open_to_choice))
    scores[open_to_choice] = evaluator.evaluate(after, deals.turn).worth
    return scores


def _others_scores(evaluator: Evaluator, deals: Deals, plays: Plays) -> Floats:
    scores, style = np.zeros(len(plays.row)), deals.styles[deals.turn, plays.row]
    open_to_choice = _one_of_several(plays)
    careful = np.flatnonzero(open_to_choice & (style == styles.CAREFUL))
    if len(careful):
        after = deals.after(plays.only(careful))
        scores[careful] = _LOGIT_A_POINT * margin(
            evaluator.network.forecast(after, deals.turn), deals.rules
        )
    hasty = np.flatnonzero(open_to_choice & (style != styles.CAREFUL))
    if len(hasty):
        scores[hasty] = deals.hasty_logits(plays.only(hasty))
    return scores


def _one_of_several(plays: Plays) -> np.ndarray:
    return np.bincount(plays.row)[plays.row] > 1
