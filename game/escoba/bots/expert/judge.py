"""What a position is worth to a side: mostly, its chance of winning the match."""

from typing import NamedTuple

import numpy as np

from game.escoba.bots.expert import bits
from game.escoba.bots.expert.bits import Floats
from game.escoba.bots.expert.deals import HEADINGS, Deals, Rules
from game.escoba.bots.expert.network import family, margin, ours_and_theirs, trained
from game.escoba.scoring import RUN_OF_OROS, SHORTEST_NAPOLA
from game.escoba.view import EscobaView

# Of the gap that one deal opens between two sides. More sides share it out.
_DEAL_VARIANCE = 7.0
_ESCOBA_VARIANCE_A_CARD = 0.06
# What the many more escobas of `quince` add to the variance of a deal.
_FIFTEEN_VARIANCE = 2.5
# What a napola adds to the variance and to the points of a deal, and its usual length.
_NAPOLA_VARIANCE, _NAPOLA_POINTS, _NAPOLA_LENGTH = 10.0, 1.2, 3.5
# As shares of a side's usual points: what it gains by care, and by sitting after a seat with none.
_EDGES, _EDGES_BY_FIFTEEN = (0.6, 0.15), (0.3, 0.3)
_LOW_OROS = bits.bits_of(RUN_OF_OROS[:SHORTEST_NAPOLA])
# The cards that decide each heading after the escobas, near enough to tell rivals apart.
_DECIDERS = (bits.WHOLE_DECK, bits.OROS, bits.SEVENS, bits.BEST_SEVEN, bits.BEST_REY, _LOW_OROS)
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
    def __init__(self, view: EscobaView, care: Floats) -> None:
        """`care` is the chance that each seat is a careful player."""
        assert view.seat is not None
        setup = view.setup
        self._rules = rules = Rules.of(setup)
        self.network = trained(family(rules))
        self._target = setup["target"]
        self._before = np.subtract(view.scores, view.escobas, dtype=np.float32)[:, None]
        usual = (5 + rules.re_bello + _NAPOLA_POINTS * rules.napola) / rules.sides
        self._points_a_deal = 0.5 + usual
        variance = _DEAL_VARIANCE + rules.re_bello + _NAPOLA_VARIANCE * rules.napola
        by_fifteen, shared = _FIFTEEN_VARIANCE * rules.capture.by_fifteen, 2 / rules.sides
        self._deal_variance = (variance + by_fifteen) * shared
        self._card_variance = (_ESCOBA_VARIANCE_A_CARD + by_fifteen / len(bits.CARDS)) * shared
        own, gifts = _EDGES_BY_FIFTEEN if rules.capture.by_fifteen else _EDGES
        by_seat = usual * (own * care - gifts * np.roll(care, 1))
        self._edges = by_seat.reshape(-1, rules.sides).mean(axis=0, dtype=np.float32)[:, None]
        side, opening = setup.side_of(view.seat), np.zeros((rules.sides, 2), np.float32)
        opening[side, 1] = 1
        level, ahead = self._in_later_deals(opening, np.zeros(2, np.float32), side, 0)
        self._chance_a_point = ahead - level

    def verdict(self, deals: Deals, seat: int) -> Verdict:
        rules = self._rules
        side = seat % rules.sides
        if not deals.cards_to_play:
            return self.final(deals.counted(), side)
        forecast = self.network.forecast(deals, seat)
        scores = self._before + _by_side(forecast, deals, side)
        # Every heading but the escobas and the napola is one point, won or lost.
        won, lost = np.clip(forecast[:, 1 : len(HEADINGS) + rules.re_bello], 0, 1)
        doubt = np.maximum(won + lost - (won - lost) ** 2, 0).sum(axis=0)
        doubt += self._card_variance * deals.cards_to_play + 0.2
        if rules.napola:
            doubt += np.maximum(forecast[:, -1] * (_NAPOLA_LENGTH - forecast[:, -1]), 0).sum(axis=0)
        top, merits = scores.max(axis=0), rules.sign * scores
        ends = 0.5 + 0.5 * np.tanh((top + 0.5 - self._target) * _LOGISTIC / np.sqrt(doubt))
        later = self._in_later_deals(merits, top, side, doubt)
        return self._weighed(ends * _chance(merits, side, doubt) + (1 - ends) * later, forecast)

    def final(self, points: Floats, side: int) -> Verdict:
        scores = self._before + points.sum(axis=1)
        top, merits = scores.max(axis=0), self._rules.sign * scores
        leads = merits == merits.max(axis=0)
        over = (top >= self._target) & (leads.sum(axis=0) == 1)
        chance = np.where(over, leads[side], self._in_later_deals(merits, top, side, 0))
        return self._weighed(chance, ours_and_theirs(points, side))

    def _weighed(self, chance: Floats, forecast: Floats) -> Verdict:
        for_the_match = (1 - _SHARE_OF_POINTS) * chance / self._chance_a_point
        for_points = _SHARE_OF_POINTS * margin(forecast, self._rules)
        return Verdict(for_the_match + for_points, chance, forecast)

    def _in_later_deals(
        self, merits: Floats, top: Floats, side: int, doubt: Floats | float
    ) -> Floats:
        """The chance of winning a match that this deal does not end."""
        deals = np.maximum(1, 0.3 + (self._target - top) / self._points_a_deal)
        return _chance(merits + self._edges * deals, side, doubt + self._deal_variance * deals)


def _by_side(forecast: Floats, deals: Deals, side: int) -> Floats:
    """Each side's points. Those forecast for the rivals go mostly to the one ahead in each race."""
    sides, (ours, theirs) = deals.rules.sides, forecast
    if sides == 2:
        totals: Floats = forecast.sum(axis=1)
        return totals[::-1] if side else totals
    deciders = np.array(_DECIDERS[: len(theirs) - 1])[:, None]
    figures = bits.size(deals.piles[:, None] & deciders)
    left = bits.size(deciders) - figures.sum(axis=0, dtype=np.uint8)
    spread = np.sqrt(left * np.float32(2 / sides) + 0.05)
    figures[side] = 0
    odds = np.exp((figures.astype(np.float32) - figures.max(axis=0)) * (_LOGISTIC / spread))
    odds[side] = 0
    escobas = deals.escobas.astype(np.float32)
    points: Floats = (odds * (theirs[1:] * (sides - 1) / odds.sum(axis=0))).sum(axis=1)
    points += escobas + (theirs[0] - ours_and_theirs(escobas, side)[1])
    points[side] = ours.sum(axis=0)
    return points


def _chance(scores: Floats, side: int, variance: Floats) -> Floats:
    gaps = (scores - scores[side]) * (_LOGISTIC / np.sqrt(variance))
    chance: Floats = 1 / np.exp(np.minimum(gaps, 30)).sum(axis=0)
    return chance
