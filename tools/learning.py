"""Trains a `Perceptron` by gradient descent, for the tools that tune the bots."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from game.kit.arrays import Floats
from game.kit.perceptron import layers_of, rectified

# Takes a batch's outputs and its targets, and returns the gradient of the loss at those outputs.
Gradient = Callable[[Floats, Floats], Floats]
_BATCH = 512


def blank_weights(widths: tuple[int, ...]) -> Floats:
    return np.zeros(sum((ins + 1) * outs for ins, outs in pairwise(widths)), np.float32)


def random_weights(widths: tuple[int, ...], rng: np.random.Generator) -> Floats:
    """Returns weights whose hidden layers are random, and whose outputs are all 0."""
    weights = blank_weights(widths)
    for matrix, _ in layers_of(weights, widths)[:-1]:
        matrix[:] = rng.normal(size=matrix.shape) / np.sqrt(len(matrix))
    return weights


class Learner:
    """Changes the weights in place, by Adam."""

    def __init__(self, weights: Floats, widths: tuple[int, ...], gradient: Gradient) -> None:
        self._weights, self._widths, self._gradient_at = weights, widths, gradient
        self._gradient, self._mean, self._square = (np.zeros_like(weights) for _ in range(3))
        self._steps = 0

    def learn(
        self, features: Floats, targets: Floats, rate: float, rng: np.random.Generator
    ) -> float:
        """Goes once over some rows, in random batches. Returns the mean squared error."""
        batches = np.array_split(rng.permutation(len(targets)), len(targets) // _BATCH)
        return float(np.mean([self._step(features[b], targets[b], rate) for b in batches]))

    def _step(self, features: Floats, targets: Floats, rate: float) -> float:
        layers, signals = layers_of(self._weights, self._widths), [features]
        for matrix, bias in layers[:-1]:
            signals.append(rectified(signals[-1] @ matrix + bias))
        error = self._gradient_at(signals[-1] @ layers[-1][0] + layers[-1][1], targets)
        squared = float((error * error).sum()) / len(error)
        for depth, (matrix, bias) in reversed(
            list(enumerate(layers_of(self._gradient, self._widths)))
        ):
            matrix[:], bias[:] = signals[depth].T @ error, error.sum(axis=0)
            if depth:
                error = (error @ layers[depth][0].T) * (signals[depth] > 0)
        self._steps += 1
        # The small constants keep unused weights' moments out of the slow denormal range.
        self._mean += 0.1 * (self._gradient + 1e-12 - self._mean)
        self._square += max(0.002, 1 / self._steps) * (self._gradient**2 + 1e-8 - self._square)
        self._weights -= rate * self._mean / np.sqrt(self._square)
        return squared
