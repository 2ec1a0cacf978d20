"""A small network that forecasts a deal's points. tools/tune_escoba.py fits it by self-play."""

from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from game.escoba.expert.bits import Floats
from game.escoba.expert.deals import HEADINGS, Deals, Rules
from game.escoba.expert.features import FEATURES, describe

WIDTHS = (FEATURES, 96, 48, 2 * len(HEADINGS))
# BLAS keeps a product of so few rows on one thread.
_BLOCK = 32
# Bounds memory on a crowded table.
_MOST_AT_ONCE = 2048


def family(rules: Rules) -> str:
    """The tables that share a network."""
    if rules.all_dealt:
        return "scopone"
    capture = "fifteen" if rules.capture.by_fifteen else "sum"
    return f"{capture}-{'two' if rules.players == 2 else 'many'}"


def weights_file(name: str) -> Path:
    return Path(__file__).with_name("weights") / f"{name}.npy"


def layers_of(weights: Floats) -> list[tuple[Floats, Floats]]:
    """Each layer's matrix and bias, as views of one flat array."""
    layers, start = [], 0
    for inputs, outputs in pairwise(WIDTHS):
        block = weights[start : start + (inputs + 1) * outputs].reshape(-1, outputs)
        layers.append((block[:-1], block[-1]))
        start += block.size
    return layers


class Network:
    def __init__(self, weights: Floats) -> None:
        self._layers = layers_of(weights)

    def forecast(self, deals: Deals, seat: int) -> Floats:
        """The deal's points by heading, for a seat's side and for its average rival.

        It holds just after that seat has played, and when a round has been played out.
        """
        if not deals.cards_to_play:
            return ours_and_theirs(deals.counted(), seat % deals.rules.sides)
        count = len(deals.table)
        if count > _MOST_AT_ONCE:
            parts = (deals.part(start, _MOST_AT_ONCE) for start in range(0, count, _MOST_AT_ONCE))
            return np.concatenate([self.forecast(part, seat) for part in parts], axis=-1)
        features, rough = describe(deals, seat)
        return rough + self.correction(features).T.reshape(rough.shape)

    def correction(self, features: Floats) -> Floats:
        count = features.shape[1]
        padded = np.zeros((FEATURES, count + -count % _BLOCK), np.float32)
        padded[:, :count] = features
        signal: Floats = padded.T.reshape(-1, _BLOCK, FEATURES)
        for depth, (matrix, bias) in enumerate(self._layers):
            signal = (rectified(signal) if depth else signal) @ matrix
            signal += bias
        return signal.reshape(-1, WIDTHS[-1])[:count]


def rectified(signal: Floats) -> Floats:
    """In place. A row of zeros is three times as fast as a plain 0."""
    np.maximum(signal, np.zeros(signal.shape[-1], np.float32), out=signal)
    return signal


@cache
def trained(name: str) -> Network:
    return Network(np.load(weights_file(name)).astype(np.float32))


def ours_and_theirs(points: Floats, side: int) -> Floats:
    return np.stack([points[side], (points.sum(axis=0) - points[side]) / (len(points) - 1)])


def margin(forecast: Floats) -> Floats:
    lead: Floats = (forecast[0] - forecast[1]).sum(axis=0)
    return lead
