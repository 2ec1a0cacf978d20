"""Plays each candidate out in each guess, with every seat choosing from what it alone can see."""

from collections.abc import Callable

import numpy as np

from game.games.escoba.bots.expert import bits, styles
from game.games.escoba.bots.expert.bits import Floats
from game.games.escoba.bots.expert.deals import Deals
from game.games.escoba.bots.expert.judge import Judge, Verdict
from game.games.escoba.bots.expert.moves import Plays
from game.games.escoba.bots.expert.network import margin

# The log-odds that a careful player gives to one point more.
_CARE = 14.0
# Scopone's long hands are played for this many more turns each, or to an end that is near.
_TURNS_AHEAD, _NEAR_THE_END = 2, 20
# Added to log-odds, they make the highest score a fair draw. They are dear to draw afresh.
_WHIMS = np.random.default_rng(0).gumbel(size=1 << 14)


class Cancelled(Exception):
    pass


def play_out(
    judge: Judge,
    deals: Deals,
    first: Plays,
    rng: np.random.Generator,
    cancelled: Callable[[], bool],
) -> Verdict:
    """How each first play has turned out by the end of the round."""
    me, guess, guesses = deals.turn, first.row, len(deals.table)
    deals = deals.watched(first)
    turns = sum(deals.held)
    if turns > _NEAR_THE_END:
        turns = _TURNS_AHEAD * deals.rules.players
    for _ in range(turns):
        if cancelled():
            raise Cancelled
        plays = deals.plays()
        if len(plays.row) > len(guess):
            if deals.turn == me:
                scores = _own_scores(judge, deals, plays)
            else:
                scores = _others_scores(judge, deals, plays)
                # Whims belong to the guess, so that every candidate meets the same luck.
                moods = rng.integers(len(_WHIMS) - len(bits.CARDS), size=guesses)
                scores += _WHIMS[moods[guess][plays.row] + bits.size(plays.card - 1)]
            plays = plays.only(plays.best(scores))
        deals = deals.watched(plays)
    return judge.verdict(deals, me)


def _own_scores(judge: Judge, deals: Deals, plays: Plays) -> Floats:
    scores, open_to_choice = np.zeros(len(plays.row)), np.flatnonzero(_one_of_several(plays))
    after = deals.after(plays.only(open_to_choice))
    scores[open_to_choice] = judge.verdict(after, deals.turn).worth
    return scores


def _others_scores(judge: Judge, deals: Deals, plays: Plays) -> Floats:
    scores, style = np.zeros(len(plays.row)), deals.styles[deals.turn, plays.row]
    open_to_choice = _one_of_several(plays)
    careful = np.flatnonzero(open_to_choice & (style == styles.CAREFUL))
    if len(careful):
        after = deals.after(plays.only(careful))
        scores[careful] = _CARE * margin(judge.network.forecast(after, deals.turn), deals.rules)
    hasty = np.flatnonzero(open_to_choice & (style != styles.CAREFUL))
    if len(hasty):
        scores[hasty] = deals.hasty_appeal(plays.only(hasty))
    return scores


def _one_of_several(plays: Plays) -> np.ndarray:
    return np.bincount(plays.row)[plays.row] > 1
