"""Fits the Escoba expert's networks by self-play: `python -m tools.tune_escoba FAMILY ROUNDS`.

Each seat plays the network's best move, and each forecast is trained towards that seat's later
forecasts and the final count, by TD(lambda). docs/escoba-bots.md has the shipped files' commands.
"""

import argparse
import random
from collections.abc import Iterator

import numpy as np

from game.engine.setup import Setup
from game.games.escoba.bots.expert import bits
from game.games.escoba.bots.expert.deals import NOBODY, Deals, Rules
from game.games.escoba.bots.expert.features import describe
from game.games.escoba.bots.expert.network import (
    Network,
    family,
    margin,
    weights_file,
    widths_of,
)
from game.games.escoba.bots.expert.styles import CAREFUL
from game.games.escoba.presets import HOUSE_RULES, RULEBOOK
from game.games.escoba.rules import HAND_CARDS, TABLE_CARDS
from game.kit.arrays import Floats, Ints
from game.kit.perceptron import layers_of
from tools.learning import Learner, blank_weights, random_weights

PLAIN_FAMILIES = ("sum-two", "fifteen-two", "sum-many", "fifteen-many", "scopone")
FAMILIES = (
    *PLAIN_FAMILIES,
    *(f"{kind}-{size}" for kind in ("house", "inverse") for size in ("two", "many", "scopone")),
)
_TABLES_A_ROUND, _DEALS_A_TABLE = 4, 500
_LAMBDA = 0.3
# Exploration, so that the network also learns the positions that people reach: the softmax
# temperature, and the share of turns that use a much higher one.
_TEMPERATURE, _BLUNDER_RATE = 0.02, 0.03
# How often a training table changes each option from its default.
_CHANGED = {"teams": 0.3, "scientifico": 0.3, **dict.fromkeys(HOUSE_RULES, 0.45)}
_ODD_OPTION = 0.1
# Only careful seats use and train the network. The others have the hasty styles, in these shares.
_HASTY_SHARES = (0.5, 0.3, 0.2)
# Each deal draws one of these as the chance that a seat is careful.
_CAREFUL_CHANCES = (0.3, 0.65, 0.95)


def some_setup(name: str, rng: random.Random) -> Setup:
    """Returns a random set-up of a table that uses the named network."""
    while True:
        preset = RULEBOOK.preset(rng.choice(["francesa", *(p.name for p in RULEBOOK.presets)]))
        options = {
            option: not default
            for option, default in preset.defaults.items()
            if option not in {"target", *preset.fixed}
            and rng.random() < _CHANGED.get(option, _ODD_OPTION)
        }
        players = rng.choice(preset.players)
        setup = RULEBOOK.setup(players=players, preset=preset.name, options=options)
        if family(Rules.of(setup)) == name:
            return setup


def shuffled(setup: Setup, count: int, rng: np.random.Generator) -> tuple[Deals, Ints]:
    """Returns deals with the table laid, and their stocks. Ignores opening escobas and redeals."""
    rules, laid = Rules.of(setup), 0 if setup["scientifico"] else TABLE_CARDS
    decks = 1 << rng.permuted(np.tile(bits.places(), (count, 1)), axis=1).T
    hands, piles = (np.zeros((each, count), np.int64) for each in (rules.players, rules.sides))
    table, stock, nobody = decks[:laid].sum(axis=0), decks[laid:], np.full(count, NOBODY)
    held = (0,) * rules.players
    styles = 1 + rng.choice(len(_HASTY_SHARES), hands.shape, p=_HASTY_SHARES)
    styles[rng.random(hands.shape) < rng.choice(_CAREFUL_CHANCES, count)] = CAREFUL
    deals = Deals(rules, 0, 0, len(stock), held, hands, table, piles, piles, nobody, styles, hands)
    return deals, stock


def dealt(deals: Deals, stock: Ints) -> Deals:
    players = deals.rules.players
    each = deals.stock // players if deals.rules.all_dealt else HAND_CARDS
    left = deals.stock - each * players
    hands = stock[left : deals.stock].reshape(players, each, -1).sum(axis=1)
    return deals._replace(stock=left, held=(each,) * players, hands=hands)


def self_play(
    network: Network, setup: Setup, rng: np.random.Generator
) -> Iterator[tuple[Floats, Floats]]:
    """Plays a batch of deals, and yields features with the network's target outputs for them."""
    deals, stock = shuffled(setup, _DEALS_A_TABLE, rng)
    trajectories: list[list[tuple[Floats, Floats, Floats]]] = [[] for _ in range(setup.players)]
    careful = deals.styles == CAREFUL

    def predict(deals: Deals, seat: int) -> tuple[Floats, Floats, Floats]:
        features, baseline = describe(deals, seat)
        return features, baseline, baseline + network.outputs(features).T.reshape(baseline.shape)

    while deals.cards_to_play > 1:
        if not any(deals.held):
            deals = dealt(deals, stock)
        seat, plays = deals.turn, deals.plays()
        by_network = np.flatnonzero(careful[seat, plays.row])
        features, baseline, forecast = predict(deals.after(plays.only(by_network)), seat)
        temperature = np.where(rng.random(_DEALS_A_TABLE) < _BLUNDER_RATE, 0.5, _TEMPERATURE)[
            plays.row[by_network]
        ]
        scores = deals.hasty_logits(plays)
        scores[by_network] = margin(forecast, deals.rules) / temperature
        chosen = plays.best(scores + rng.gumbel(size=len(scores)))
        kept = np.searchsorted(by_network, chosen[careful[seat]])
        trajectories[seat].append((features[:, kept], baseline[..., kept], forecast[..., kept]))
        deals = deals.after_observed(plays.only(chosen))
        if not any(deals.held):
            for other in range(setup.players - 1):
                trajectories[other].append(
                    predict(deals.only(np.flatnonzero(careful[other])), other)
                )
    plays = deals.plays()
    margins = margin(network.forecast(deals.after(plays), deals.turn), deals.rules)
    deals = deals.after(plays.only(plays.best(margins)))
    for seat, trajectory in enumerate(trajectories):
        target = network.forecast(deals, seat)[..., careful[seat]]
        for features, baseline, forecast in reversed(trajectory):
            yield features.T, (target - baseline).reshape(-1, target.shape[-1]).T
            target = _LAMBDA * target + (1 - _LAMBDA) * forecast


def gradient(outputs: Floats, targets: Floats) -> Floats:
    """The loss is the squared error of each category, and of the margin that they add up to."""
    signs = np.repeat(np.array([1, -1], np.float32), outputs.shape[1] // 2)
    return (outputs - targets) @ (np.eye(len(signs), dtype=np.float32) + np.outer(signs, signs))


def first_weights(widths: tuple[int, ...], start: str | None, rng: np.random.Generator) -> Floats:
    """Returns random weights, or another network's, padded with zeros for what it lacks."""
    if not start:
        return random_weights(widths, rng)
    weights = blank_weights(widths)
    layers = layers_of(weights, widths)
    learnt = layers_of(np.load(weights_file(start)), widths_of(start))
    for (matrix, bias), (old_matrix, old_bias) in zip(layers, learnt, strict=True):
        # The last layer has our categories in one half, and a rival's in the other.
        columns = np.arange(len(bias)).reshape(2, -1)[:, : len(old_bias) // 2].ravel()
        matrix[: len(old_matrix), columns], bias[columns] = old_matrix, old_bias
    return weights


def train(name: str, rounds: int, start: str | None, rate: float, seed: int) -> None:
    rng, choices = np.random.default_rng(seed), random.Random(seed)
    widths = widths_of(name)
    weights = first_weights(widths, start, rng)
    learner, network = Learner(weights, widths, gradient), Network(weights, widths)
    for done in range(rounds):
        setups = [some_setup(name, choices) for _ in range(_TABLES_A_ROUND)]
        samples = [sample for setup in setups for sample in self_play(network, setup, rng)]
        features, targets = (np.concatenate(part) for part in zip(*samples, strict=True))
        error = learner.learn(features, targets, rate * (1.01 - done / rounds), rng)
        if done % max(1, rounds // 10) == 0:
            print(f"{name}: round {done} of {rounds}, error {error:.3f}", flush=True)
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
