"""The evaluation function: turns a forecast of a deal into the chance of winning the match."""

from statistics import fmean
from typing import NamedTuple

import numpy as np

from game.engine.advice import Levels
from game.games.escoba.bots.expert import bits
from game.games.escoba.bots.expert.calibration import stats_at
from game.games.escoba.bots.expert.deals import CATEGORIES, Deals, Rules
from game.games.escoba.bots.expert.network import family, margin, ours_and_theirs, trained
from game.games.escoba.scoring import RUN_OF_OROS, SHORTEST_NAPOLA
from game.games.escoba.view import EscobaView
from game.kit.arrays import Floats

# The variance of the gap that one deal opens between two sides. It is scaled down for more sides.
_DEAL_VARIANCE = 7.0
_ESCOBA_VARIANCE_A_CARD = 0.06
# The variance that `quince` adds to a deal, with its many more escobas.
_FIFTEEN_VARIANCE = 2.5
# The variance and the points that napola adds to a deal, and a napola's usual length.
_NAPOLA_VARIANCE, _NAPOLA_POINTS, _NAPOLA_LENGTH = 10.0, 1.2, 3.5
# What a side gains by playing carefully, and by sitting after a hasty seat, as shares of its usual
# points.
_EDGES, _EDGES_BY_FIFTEEN = (0.6, 0.15), (0.3, 0.3)
_LOW_OROS = bits.bits_of(RUN_OF_OROS[:SHORTEST_NAPOLA])
# The cards that decide each category after the escobas, closely enough to tell rivals apart.
_DECIDERS = (bits.WHOLE_DECK, bits.OROS, bits.SEVENS, bits.BEST_SEVEN, bits.BEST_REY, _LOW_OROS)
# The points that even an outplayed side scores in a deal.
_SLOWEST_PACE = 0.5
# The `overrun` used for the chances that hints quote. It was fitted to deals against `easy`.
_OVERRUN = 0.6
# With this scale, the logistic curve approximates the normal distribution.
_LOGISTIC = 1.7
# Points have this weight beside the chance of winning, so that play stays sound in a decided match.
_SHARE_OF_POINTS = 0.1


class Evaluation(NamedTuple):
    """The evaluation of a batch of positions. The last axis of each array runs over them."""

    # The value to maximise. Its unit is what one point is worth at the start of a match.
    worth: Floats
    # The chance of winning the match, against the levels at the table if they were given.
    chance: Floats
    # The deal's expected points for our side and for a rival, by category.
    forecast: Floats


class LaterDeals(NamedTuple):
    """A model of each deal that is still to be played."""

    # The points that each side gains by its skill.
    edges: Floats
    variance: float
    # The points that a side scores in a deal while it leads: one figure for all, or one each.
    pace: Floats | float
    # The last deal is played to its end, so a match lasts this much of a deal past the target.
    overrun: float = 0.3


def usual_points(rules: Rules) -> float:
    """Returns roughly how many points a side scores in a deal."""
    return (5 + rules.re_bello + _NAPOLA_POINTS * rules.napola) / rules.sides


def later_deals(rules: Rules, careful: Floats) -> LaterDeals:
    """Models the later deals from the chance that each seat is a careful player."""
    usual, by_fifteen = usual_points(rules), rules.capture.by_fifteen
    variance = _DEAL_VARIANCE + rules.re_bello + _NAPOLA_VARIANCE * rules.napola
    variance = (variance + _FIFTEEN_VARIANCE * by_fifteen) * (2 / rules.sides)
    own, gifts = _EDGES_BY_FIFTEEN if by_fifteen else _EDGES
    by_seat = usual * (own * careful - gifts * np.roll(careful, 1))
    return LaterDeals(_side_means(by_seat, rules), variance, 0.5 + usual)


class Evaluator:
    """Evaluates positions for one decision, given the match's score and the players' skill."""

    def __init__(self, view: EscobaView, careful: Floats, levels: Levels = ()) -> None:
        """`careful` is the chance that each seat is a careful player.

        The `levels` at the table change an evaluation's `chance`, and never its `worth`.
        """
        assert view.seat is not None
        setup = view.setup
        self._rules = rules = Rules.of(setup)
        self.network = trained(family(rules))
        self._target = setup["target"]
        self._before = np.subtract(view.scores, view.escobas, dtype=np.float32)[:, None]
        by_fifteen, shared = _FIFTEEN_VARIANCE * rules.capture.by_fifteen, 2 / rules.sides
        self._card_variance = (_ESCOBA_VARIANCE_A_CARD + by_fifteen / len(bits.CARDS)) * shared
        self._by_styles = later_deals(rules, careful)
        self._by_levels = (
            _at_the_levels(self._by_styles, rules, levels, view.seat) if levels else None
        )
        side, opening = setup.side_of(view.seat), np.zeros((rules.sides, 2), np.float32)
        opening[side, 1] = 1
        no_scores = np.zeros_like(opening)
        level, ahead = self._in_later_deals(self._by_styles, opening, no_scores, side, 0)
        self._chance_a_point = ahead - level

    def evaluate(self, deals: Deals, seat: int) -> Evaluation:
        rules = self._rules
        side = seat % rules.sides
        if not deals.cards_to_play:
            return self.evaluate_final(deals.counted(), side)
        forecast = self.network.forecast(deals, seat)
        scores = self._before + _by_side(forecast, deals, side)
        # Every category but the escobas and the napola is one point, won or lost.
        won, lost = np.clip(forecast[:, 1 : len(CATEGORIES) + rules.re_bello], 0, 1)
        variance = np.maximum(won + lost - (won - lost) ** 2, 0).sum(axis=0)
        variance += self._card_variance * deals.cards_to_play + 0.2
        if rules.napola:
            variance += np.maximum(forecast[:, -1] * (_NAPOLA_LENGTH - forecast[:, -1]), 0).sum(
                axis=0
            )
        chance = self._in_mid_deal(self._by_styles, scores, side, variance)
        evaluation = self._with_worth(chance, forecast)
        if self._by_levels is None:
            return evaluation
        # The forecast already allows for the seats' styles, so add only the rest of their skill.
        unforeseen = self._by_levels.edges - self._by_styles.edges
        share = rules.sign * deals.cards_to_play / len(bits.CARDS)
        scores = scores + share * (unforeseen - unforeseen.mean())
        return evaluation._replace(
            chance=self._in_mid_deal(self._by_levels, scores, side, variance)
        )

    def evaluate_final(self, points: Floats, side: int) -> Evaluation:
        """Evaluates finished deals from their points, by side and category."""
        scores = self._before + points.sum(axis=1)
        chance = self._after_the_count(self._by_styles, scores, side)
        evaluation = self._with_worth(chance, ours_and_theirs(points, side))
        if self._by_levels is None:
            return evaluation
        return evaluation._replace(chance=self._after_the_count(self._by_levels, scores, side))

    def _in_mid_deal(
        self, later: LaterDeals, scores: Floats, side: int, variance: Floats
    ) -> Floats:
        top, merits = scores.max(axis=0), self._rules.sign * scores
        ends = 0.5 + 0.5 * np.tanh((top + 0.5 - self._target) * _LOGISTIC / np.sqrt(variance))
        otherwise = self._in_later_deals(later, merits, scores, side, variance)
        chance: Floats = ends * _chance(merits, side, variance) + (1 - ends) * otherwise
        return chance

    def _after_the_count(self, later: LaterDeals, scores: Floats, side: int) -> Floats:
        top, merits = scores.max(axis=0), self._rules.sign * scores
        leads = merits == merits.max(axis=0)
        over = (top >= self._target) & (leads.sum(axis=0) == 1)
        return np.where(over, leads[side], self._in_later_deals(later, merits, scores, side, 0))

    def _with_worth(self, chance: Floats, forecast: Floats) -> Evaluation:
        for_the_match = (1 - _SHARE_OF_POINTS) * chance / self._chance_a_point
        for_points = _SHARE_OF_POINTS * margin(forecast, self._rules)
        return Evaluation(for_the_match + for_points, chance, forecast)

    def _in_later_deals(
        self, later: LaterDeals, merits: Floats, scores: Floats, side: int, variance: Floats | float
    ) -> Floats:
        """Returns the chance of winning the match, supposing that this deal does not end it."""
        to_the_target = ((self._target - scores) / later.pace).min(axis=0)
        deals = np.maximum(1, later.overrun + to_the_target)
        return _chance(merits + later.edges * deals, side, variance + later.variance * deals)


def _at_the_levels(usual: LaterDeals, rules: Rules, levels: Levels, advised: int) -> LaterDeals:
    """Models the later deals from the seats' levels. The other seats set variance and pace."""
    stats = stats_at(levels, rules)
    edges = _side_means(-usual_points(rules) * np.array([each.shortfall for each in stats]), rules)
    others = stats[:advised] + stats[advised + 1 :]
    variance, pace = fmean(each.variance for each in others), fmean(each.pace for each in others)
    # A weak side that leads is slow to finish, which gives the others more deals to catch it.
    points = rules.sign * edges
    paces = np.maximum(pace * usual.pace + points - points.max(), _SLOWEST_PACE)
    return LaterDeals(edges, variance * usual.variance, paces, _OVERRUN)


def _side_means(by_seat: Floats, rules: Rules) -> Floats:
    means: Floats = by_seat.reshape(-1, rules.sides).mean(axis=0, dtype=np.float32)[:, None]
    return means


def _by_side(forecast: Floats, deals: Deals, side: int) -> Floats:
    """Returns each side's expected points. In each category, the leading rival gets the most."""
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
