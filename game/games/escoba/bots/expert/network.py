"""A small network that forecasts a deal's points. tools/tune_escoba.py fits it by self-play."""

from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from game.games.escoba.bots.expert.bits import Floats
from game.games.escoba.bots.expert.deals import HEADINGS, HOUSE_HEADINGS, Deals, Rules
from game.games.escoba.bots.expert.features import FEATURES, describe
from game.games.escoba.bots.expert.house_features import HOUSE_FEATURES

_HIDDEN = (96, 48)
# BLAS keeps a product of so few rows on one thread.
_BLOCK = 32
# Bounds memory on a crowded table.
_MOST_AT_ONCE = 2048
# With more, too few guesses lead to the same position to be worth looking for.
_MOST_PLAYERS_FOR_REPEATS = 2


def family(rules: Rules) -> str:
    """The tables that share a network."""
    size = "scopone" if rules.all_dealt else "two" if rules.players == 2 else "many"
    if rules.house:
        kind = "house" if rules.sign > 0 else "inverse"
    else:
        kind = "fifteen" if rules.capture.by_fifteen else "sum"
    return size if rules.all_dealt and not rules.house else f"{kind}-{size}"


def widths_of(name: str) -> tuple[int, ...]:
    """Of each layer of a family's network."""
    if name.startswith(("house", "inverse")):
        return FEATURES + HOUSE_FEATURES, *_HIDDEN, 2 * len(HEADINGS + HOUSE_HEADINGS)
    return FEATURES, *_HIDDEN, 2 * len(HEADINGS)


def weights_file(name: str) -> Path:
    return Path(__file__).with_name("weights") / f"{name}.npy"


def layers_of(weights: Floats, widths: tuple[int, ...]) -> list[tuple[Floats, Floats]]:
    """Each layer's matrix and bias, as views of one flat array."""
    layers, start = [], 0
    for inputs, outputs in pairwise(widths):
        block = weights[start : start + (inputs + 1) * outputs].reshape(-1, outputs)
        layers.append((block[:-1], block[-1]))
        start += block.size
    return layers


class Network:
    def __init__(self, weights: Floats, widths: tuple[int, ...]) -> None:
        self._layers = layers_of(weights, widths)

    def forecast(self, deals: Deals, seat: int) -> Floats:
        """The deal's points by heading, for a seat's side and for its average rival.

        It holds just after that seat has played, and when a round has been played out.
        """
        if not deals.cards_to_play:
            return ours_and_theirs(deals.counted(), seat % deals.rules.sides)
        if deals.rules.players > _MOST_PLAYERS_FOR_REPEATS or len(deals.table) <= _BLOCK:
            return self._forecast_each(deals, seat)
        distinct, which = deals.distinct_to(seat)
        return self._forecast_each(distinct, seat).take(which, axis=-1)

    def _forecast_each(self, deals: Deals, seat: int) -> Floats:
        count = len(deals.table)
        if count > _MOST_AT_ONCE:
            starts = range(0, count, _MOST_AT_ONCE)
            parts = (deals.only(slice(start, start + _MOST_AT_ONCE)) for start in starts)
            return np.concatenate([self._forecast_each(part, seat) for part in parts], axis=-1)
        features, rough = describe(deals, seat)
        return rough + self.correction(features).T.reshape(rough.shape)

    def correction(self, features: Floats) -> Floats:
        width, count = features.shape
        padded = np.zeros((width, count + -count % _BLOCK), np.float32)
        padded[:, :count] = features
        signal: Floats = padded.T.reshape(-1, _BLOCK, width)
        for depth, (matrix, bias) in enumerate(self._layers):
            signal = (rectified(signal) if depth else signal) @ matrix
            signal += bias
        return signal.reshape(-1, signal.shape[-1])[:count]


def rectified(signal: Floats) -> Floats:
    """In place. A row of zeros is three times as fast as a plain 0."""
    np.maximum(signal, np.zeros(signal.shape[-1], np.float32), out=signal)
    return signal


@cache
def trained(name: str) -> Network:
    return Network(np.load(weights_file(name)).astype(np.float32), widths_of(name))


def ours_and_theirs(points: Floats, side: int) -> Floats:
    return np.stack([points[side], (points.sum(axis=0) - points[side]) / (len(points) - 1)])


def margin(forecast: Floats, rules: Rules) -> Floats:
    """By how many points a side does better than a rival."""
    lead: Floats = rules.sign * (forecast[0] - forecast[1]).sum(axis=0)
    return lead
