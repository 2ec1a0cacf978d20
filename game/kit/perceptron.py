"""A small neural network, with which a bot judges positions. tools/learning.py trains one."""

from itertools import pairwise

import numpy as np

from game.kit.arrays import Floats

# Rows are multiplied in blocks of this size, which BLAS keeps on one thread.
BLOCK = 32


def layers_of(weights: Floats, widths: tuple[int, ...]) -> list[tuple[Floats, Floats]]:
    """Returns each layer's matrix and bias, as views of one flat array."""
    layers, start = [], 0
    for inputs, outputs in pairwise(widths):
        block = weights[start : start + (inputs + 1) * outputs].reshape(-1, outputs)
        layers.append((block[:-1], block[-1]))
        start += block.size
    return layers


def rectified(signal: Floats) -> Floats:
    """Applies ReLU in place. A row of zeros is three times as fast as a scalar 0."""
    np.maximum(signal, np.zeros(signal.shape[-1], np.float32), out=signal)
    return signal


def logistic(output: Floats) -> Floats:
    """Returns the chance that an output stands for. With tanh, no output can overflow."""
    chance: Floats = (1 + np.tanh(output / 2)) / 2
    return chance


class Perceptron:
    def __init__(self, weights: Floats, widths: tuple[int, ...]) -> None:
        self._layers = layers_of(weights, widths)

    def outputs(self, features: Floats) -> Floats:
        """Takes a column of features for each position, and returns a row of outputs for each."""
        width, count = features.shape
        padded = np.zeros((width, count + -count % BLOCK), np.float32)
        padded[:, :count] = features
        signal: Floats = padded.T.reshape(-1, BLOCK, width)
        for depth, (matrix, bias) in enumerate(self._layers):
            signal = (rectified(signal) if depth else signal) @ matrix
            signal += bias
        return signal.reshape(-1, signal.shape[-1])[:count]
