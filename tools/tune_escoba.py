"""Fits the Escoba expert's networks by self-play: `python -m tools.tune_escoba FAMILY ROUNDS`.

Each seat plays what the network likes best, and each forecast is pulled towards that seat's later
ones and the final count: TD(lambda). docs/escoba-bots.md has the commands for the shipped files.
"""

import argparse
import random
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from game.engine.setup import Setup
from game.escoba.expert import bits
from game.escoba.expert.bits import Floats, Ints
from game.escoba.expert.deals import HEADINGS, NOBODY, Deals, Rules
from game.escoba.expert.features import describe
from game.escoba.expert.network import (
    WIDTHS,
    Network,
    family,
    layers_of,
    margin,
    rectified,
    weights_file,
)
from game.escoba.expert.styles import CAREFUL
from game.escoba.presets import RULEBOOK
from game.escoba.rules import HAND_CARDS, TABLE_CARDS

FAMILIES = ("sum-two", "fifteen-two", "sum-many", "fifteen-many", "scopone")
_TABLES_A_ROUND, _DEALS_A_TABLE, _BATCH = 4, 500, 512
_LAMBDA = 0.3
# Some play is loose, so that the network also knows the positions that people reach.
_WHIM, _BLUNDERS = 0.02, 0.03
_ODD_OPTION = 0.1
# Only careful seats follow the network and teach it; the others are there to be played against.
_STYLE_SHARES = (0.68, 0.16, 0.1, 0.06)
_SIZE = sum((inputs + 1) * outputs for inputs, outputs in pairwise(WIDTHS))


def some_setup(name: str, luck: random.Random) -> Setup:
    while True:
        preset = RULEBOOK.preset(luck.choice(["francesa", *(p.name for p in RULEBOOK.presets)]))
        options = {
            option: not default
            for option, default in preset.defaults.items()
            if option not in {"target", *preset.fixed}
            and luck.random() < (0.3 if option in ("teams", "scientifico") else _ODD_OPTION)
        }
        players = luck.choice(preset.players)
        setup = RULEBOOK.setup(players=players, preset=preset.name, options=options)
        if family(Rules.of(setup)) == name:
            return setup


def shuffled(setup: Setup, count: int, luck: np.random.Generator) -> tuple[Deals, Ints]:
    """Deals with the table laid, and their stocks. Opening escobas and redeals are left out."""
    rules, laid = Rules.of(setup), 0 if setup["scientifico"] else TABLE_CARDS
    decks = 1 << luck.permuted(np.tile(bits.places(), (count, 1)), axis=1).T
    hands, piles = (np.zeros((each, count), np.int64) for each in (rules.players, rules.sides))
    table, stock, nobody = decks[:laid].sum(axis=0), decks[laid:], np.full(count, NOBODY)
    held = (0,) * rules.players
    styles = luck.choice(len(_STYLE_SHARES), hands.shape, p=_STYLE_SHARES)
    return Deals(rules, 0, 0, len(stock), held, hands, table, piles, piles, nobody, styles), stock


def dealt(deals: Deals, stock: Ints) -> Deals:
    players = deals.rules.players
    each = deals.stock // players if deals.rules.all_dealt else HAND_CARDS
    left = deals.stock - each * players
    hands = stock[left : deals.stock].reshape(players, each, -1).sum(axis=1)
    return deals._replace(stock=left, held=(each,) * players, hands=hands)


def self_play(
    network: Network, setup: Setup, luck: np.random.Generator
) -> Iterator[tuple[Floats, Floats]]:
    """Features, and the corrections that the network should have made for them."""
    deals, stock = shuffled(setup, _DEALS_A_TABLE, luck)
    trails: list[list[tuple[Floats, Floats, Floats]]] = [[] for _ in range(setup.players)]

    def look(deals: Deals, seat: int) -> tuple[Floats, Floats, Floats]:
        features, rough = describe(deals, seat)
        return features, rough, rough + network.correction(features).T.reshape(rough.shape)

    while deals.cards_to_play:
        if not any(deals.held):
            deals = dealt(deals, stock)
        seat, plays = deals.turn, deals.plays()
        options = deals.after(plays)
        if not options.cards_to_play:
            deals = deals.after(plays.only(plays.best(margin(network.forecast(options, seat)))))
            break
        features, rough, forecast = look(options, seat)
        whim = np.where(luck.random(_DEALS_A_TABLE) < _BLUNDERS, 0.5, _WHIM)[plays.row]
        careful = deals.styles[seat, plays.row] == CAREFUL
        scores = np.where(careful, margin(forecast) / whim, deals.appeal(plays))
        chosen = plays.best(scores + luck.gumbel(size=len(whim)))
        trails[seat].append((features.T[chosen].T, rough[..., chosen], forecast[..., chosen]))
        deals = deals.after(plays.only(chosen))
        if not any(deals.held):
            for other in range(setup.players - 1):
                trails[other].append(look(deals, other))
    for seat, trail in enumerate(trails):
        target, careful = network.forecast(deals, seat), deals.styles[seat] == CAREFUL
        for features, rough, forecast in reversed(trail):
            yield features.T[careful], (target - rough).reshape(WIDTHS[-1], -1).T[careful]
            target = _LAMBDA * target + (1 - _LAMBDA) * forecast


class Learner:
    """Adam on the squared error of each heading, and of the margin that they add up to."""

    def __init__(self, weights: Floats) -> None:
        self.weights = weights
        self._slope, self._mean, self._square = (np.zeros_like(weights) for _ in range(3))
        self._steps = 0
        signs = np.repeat(np.array([1, -1], np.float32), len(HEADINGS))
        self._emphasis = np.eye(len(signs), dtype=np.float32) + np.outer(signs, signs)

    def step(self, features: Floats, targets: Floats, rate: float) -> float:
        layers, signals = layers_of(self.weights), [features]
        for matrix, bias in layers[:-1]:
            signals.append(rectified(signals[-1] @ matrix + bias))
        miss = signals[-1] @ layers[-1][0] + layers[-1][1] - targets
        error = miss @ self._emphasis
        loss = float((miss * error).sum()) / len(miss)
        for depth, (matrix, bias) in reversed(list(enumerate(layers_of(self._slope)))):
            matrix[:], bias[:] = signals[depth].T @ error, error.sum(axis=0)
            if depth:
                error = (error @ layers[depth][0].T) * (signals[depth] > 0)
        self._steps += 1
        # The small constants keep unused weights' moments out of the slow denormal range.
        self._mean += 0.1 * (self._slope + 1e-12 - self._mean)
        self._square += max(0.002, 1 / self._steps) * (self._slope**2 + 1e-8 - self._square)
        self.weights -= rate * self._mean / np.sqrt(self._square)
        return loss


def fresh_weights(luck: np.random.Generator) -> Floats:
    weights = np.zeros(_SIZE, np.float32)
    for matrix, _ in layers_of(weights)[:-1]:
        matrix[:] = luck.normal(size=matrix.shape) / np.sqrt(len(matrix))
    return weights


def train(name: str, rounds: int, start: str | None, rate: float, seed: int) -> None:
    luck, choices = np.random.default_rng(seed), random.Random(seed)
    weights = np.load(weights_file(start)).astype(np.float32) if start else fresh_weights(luck)
    learner, network = Learner(weights), Network(weights)
    for done in range(rounds):
        setups = [some_setup(name, choices) for _ in range(_TABLES_A_ROUND)]
        samples = [sample for setup in setups for sample in self_play(network, setup, luck)]
        features, targets = (np.concatenate(part) for part in zip(*samples, strict=True))
        batches = np.array_split(luck.permutation(len(targets)), len(targets) // _BATCH)
        pace = rate * (1.01 - done / rounds)
        losses = [learner.step(features[batch], targets[batch], pace) for batch in batches]
        if done % max(1, rounds // 10) == 0:
            print(f"{name}: round {done} of {rounds}, loss {np.mean(losses):.3f}", flush=True)
    np.save(weights_file(name), weights.astype(np.float16))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("family", choices=FAMILIES)
    parser.add_argument("rounds", type=int, help=f"of {_TABLES_A_ROUND * _DEALS_A_TABLE} deals")
    parser.add_argument("--start", choices=FAMILIES, help="begin from this family's weights")
    parser.add_argument("--rate", type=float, default=0.002)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    train(given.family, given.rounds, given.start, given.rate, given.seed)


if __name__ == "__main__":
    main()
