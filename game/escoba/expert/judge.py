"""What a position is worth to a side: mostly, its chance of winning the match."""

from typing import NamedTuple

import numpy as np

from game.escoba.expert.bits import Floats
from game.escoba.expert.deals import Deals, Rules
from game.escoba.expert.network import family, margin, ours_and_theirs, trained
from game.escoba.view import EscobaView

# Of the gap that one deal opens between two sides.
_DEAL_VARIANCE = 7.0
_ESCOBA_VARIANCE_A_CARD = 0.06
# Makes a logistic curve stand in for the normal one.
_LOGISTIC = 1.7
# Points count a little in themselves, so that play stays sound in a match as good as decided.
_SHARE_OF_POINTS = 0.1


class Verdict(NamedTuple):
    """Arrays whose last axis runs over positions."""

    # In points as they are valued when a match begins.
    worth: Floats
    chance: Floats
    # The deal's points, ours and a rival's, by heading.
    forecast: Floats


class Judge:
    def __init__(self, view: EscobaView) -> None:
        setup = view.setup
        self.network = trained(family(Rules.of(setup)))
        self._target = setup["target"]
        self._before = np.subtract(view.scores, view.escobas, dtype=np.float32)[:, None]
        self._points_a_deal = 0.5 + 5 / setup.sides
        opening = np.zeros((setup.sides, 2), np.float32)
        opening[0, 1] = 1
        level, ahead = _chance(opening, 0, self._variance_to_come(np.zeros(2, np.float32)))
        self._chance_a_point = ahead - level

    def verdict(self, deals: Deals, seat: int) -> Verdict:
        side = seat % deals.rules.sides
        if not deals.cards_to_play:
            return self.final(deals.counted(), side)
        forecast = self.network.forecast(deals, seat)
        ours, theirs = forecast.sum(axis=1)
        rivals_escobas = ours_and_theirs(deals.escobas.astype(np.float32), side)[1]
        scores = self._before + deals.escobas + (theirs - rivals_escobas)
        scores[side] = self._before[side] + ours
        won, lost = np.clip(forecast[:, 1:], 0, 1)
        doubt = np.maximum(won + lost - (won - lost) ** 2, 0).sum(axis=0)
        doubt += _ESCOBA_VARIANCE_A_CARD * deals.cards_to_play + 0.2
        top = scores.max(axis=0)
        ends = 0.5 + 0.5 * np.tanh((top + 0.5 - self._target) * _LOGISTIC / np.sqrt(doubt))
        later = _chance(scores, side, doubt + self._variance_to_come(top))
        return self._weighed(ends * _chance(scores, side, doubt) + (1 - ends) * later, forecast)

    def final(self, points: Floats, side: int) -> Verdict:
        scores = self._before + points.sum(axis=1)
        top = scores.max(axis=0)
        leads = scores == top
        over = (top >= self._target) & (leads.sum(axis=0) == 1)
        chance = np.where(over, leads[side], _chance(scores, side, self._variance_to_come(top)))
        return self._weighed(chance, ours_and_theirs(points, side))

    def _weighed(self, chance: Floats, forecast: Floats) -> Verdict:
        for_the_match = (1 - _SHARE_OF_POINTS) * chance / self._chance_a_point
        return Verdict(for_the_match + _SHARE_OF_POINTS * margin(forecast), chance, forecast)

    def _variance_to_come(self, top: Floats) -> Floats:
        deals: Floats = np.maximum(1, 0.3 + (self._target - top) / self._points_a_deal)
        return _DEAL_VARIANCE * deals


def _chance(scores: Floats, side: int, variance: Floats) -> Floats:
    gaps = (scores - scores[side]) * (_LOGISTIC / np.sqrt(variance))
    chance: Floats = 1 / np.exp(np.clip(gaps, -30, 30)).sum(axis=0)
    return chance
