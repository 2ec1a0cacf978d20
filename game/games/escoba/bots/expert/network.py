"""A small network that forecasts a deal's points. tools/tune_escoba.py fits it by self-play."""

from functools import cache
from pathlib import Path

import numpy as np

from game.games.escoba.bots.expert.deals import CATEGORIES, HOUSE_CATEGORIES, Deals, Rules
from game.games.escoba.bots.expert.features import FEATURES, describe
from game.games.escoba.bots.expert.house_features import HOUSE_FEATURES
from game.kit.arrays import Floats
from game.kit.perceptron import BLOCK, Perceptron

_HIDDEN = (96, 48)
# The most positions evaluated at once. It bounds memory on a crowded table.
_MOST_AT_ONCE = 2048
# With more players, too few samples reach the same position for merging them to pay.
_MOST_PLAYERS_FOR_REPEATS = 2


def family(rules: Rules) -> str:
    """Returns the name of the network that is used under these rules."""
    size = "scopone" if rules.all_dealt else "two" if rules.players == 2 else "many"
    if rules.house:
        kind = "house" if rules.sign > 0 else "inverse"
    else:
        kind = "fifteen" if rules.capture.by_fifteen else "sum"
    return size if rules.all_dealt and not rules.house else f"{kind}-{size}"


def widths_of(name: str) -> tuple[int, ...]:
    """Returns the width of each layer of the named network."""
    if name.startswith(("house", "inverse")):
        return FEATURES + HOUSE_FEATURES, *_HIDDEN, 2 * len(CATEGORIES + HOUSE_CATEGORIES)
    return FEATURES, *_HIDDEN, 2 * len(CATEGORIES)


def weights_file(name: str) -> Path:
    return Path(__file__).with_name("weights") / f"{name}.npy"


class Network(Perceptron):
    """Its outputs correct a baseline forecast."""

    def forecast(self, deals: Deals, seat: int) -> Floats:
        """Forecasts the deal's points by category, for a seat's side and its average rival.

        It is valid just after that seat has played, and at the end of a round.
        """
        if not deals.cards_to_play:
            return ours_and_theirs(deals.counted(), seat % deals.rules.sides)
        if deals.rules.players > _MOST_PLAYERS_FOR_REPEATS or len(deals.table) <= BLOCK:
            return self._forecast_each(deals, seat)
        distinct, which = deals.distinct_to(seat)
        return self._forecast_each(distinct, seat).take(which, axis=-1)

    def _forecast_each(self, deals: Deals, seat: int) -> Floats:
        count = len(deals.table)
        if count > _MOST_AT_ONCE:
            starts = range(0, count, _MOST_AT_ONCE)
            parts = (deals.only(slice(start, start + _MOST_AT_ONCE)) for start in starts)
            return np.concatenate([self._forecast_each(part, seat) for part in parts], axis=-1)
        features, baseline = describe(deals, seat)
        return baseline + self.outputs(features).T.reshape(baseline.shape)


@cache
def trained(name: str) -> Network:
    return Network(np.load(weights_file(name)).astype(np.float32), widths_of(name))


def ours_and_theirs(points: Floats, side: int) -> Floats:
    return np.stack([points[side], (points.sum(axis=0) - points[side]) / (len(points) - 1)])


def margin(forecast: Floats, rules: Rules) -> Floats:
    """Returns by how many points our side does better than a rival."""
    lead: Floats = rules.sign * (forecast[0] - forecast[1]).sum(axis=0)
    return lead
