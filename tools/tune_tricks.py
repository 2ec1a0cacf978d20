"""Fits a trick game's network by self-play: `python -m tools.tune_tricks GAME SIZE ROUNDS`.

Each seat plays the card that the network likes best. Each forecast is trained towards that seat's
later forecasts and the count, by TD(lambda). docs/trick-bots.md has the shipped files' commands.
"""

import argparse
import random
from collections.abc import Iterator
from typing import Any

import numpy as np

import game
from game.engine.registry import find
from game.kit.arrays import Floats
from game.kit.perceptron import Perceptron, logistic
from game.kit.sampling import best_in_each
from game.kit.tricks.bots.bits import BIT, NO_CARD, RANKS, places
from game.kit.tricks.bots.bot import TrickBot
from game.kit.tricks.bots.deals import POINT_WORTH, POINTS_UNIT, TrickDeals
from game.kit.tricks.view import TrickView
from tools.learning import Learner, random_weights

_TABLES_A_ROUND, _DEALS_A_TABLE = 3, 400
_LAMBDA = 0.3
# Exploration: the softmax temperature, and the share of turns that use a much higher one.
_TEMPERATURE, _BLUNDER_RATE, _BLUNDER_TEMPERATURE = 0.008, 0.03, 0.15
# The numbers of players, as often as each is played in training.
_MANY = {"brisca": (3, 4, 4, 4, 4, 6), "tute": (4,)}
# How often each option that changes the play is on.
_OPTIONS = {"brisca": {"exchange": 0.5, "teams": 0.85}, "tute": {"tutes": 0.85}}


def bot_of(name: str) -> type[TrickBot[Any]]:
    bot = find(name).bot()
    assert issubclass(bot, TrickBot)
    return bot


def some_table(name: str, size: str, rng: random.Random) -> TrickView:
    """Returns the leader's view of a table that uses the network of this size."""
    players = 2 if size == "two" else rng.choice(_MANY[name])
    options = {option: rng.random() < share for option, share in _OPTIONS[name].items()}
    view: TrickView = game.start(name, players=players, options=options, seed=0).view(0)
    return view


def shuffled(view: TrickView, network: Perceptron, n: int, rng: np.random.Generator) -> TrickDeals:
    """Returns fresh deals at a view's table. The suits are renamed so that one is always trumps."""
    players, held = view.setup.players, len(view.hand)
    deck = np.array([places(view.trumps)[card] for card in view.deck])
    decks = rng.permuted(np.tile(deck, (n, 1)), axis=1).T
    decks = (decks - decks[-1] // RANKS * RANKS) % NO_CARD
    hands = BIT[decks[: players * held]].reshape(players, held, n).sum(axis=1)
    empty = view.but(hands=((),) * players)
    deals = bot_of(view.setup.game).deals_of(
        empty, hands, BIT[decks[players * held : -1]], [], network
    )
    return deals.but(turned=decks[-1]) if view.stock else deals.but(shown=hands & BIT[decks[-1]])


def self_play(deals: TrickDeals, rng: np.random.Generator) -> Iterator[tuple[Floats, Floats]]:
    """Plays the deals out, and yields features with the network's target outputs for them."""
    steps, columns = [], deals.columns
    while deals.left.any():
        rows, moves = deals.options()
        laid = deals.only(rows).laid(moves)
        features = laid.features()
        chance, lead = laid.forecast(deals.network.outputs(features))
        is_blunder = rng.random(len(columns)) < _BLUNDER_RATE
        temperature = np.where(is_blunder, _BLUNDER_TEMPERATURE, _TEMPERATURE)[rows]
        worths = chance + POINT_WORTH * lead
        chosen = best_in_each(rows, worths + temperature * rng.gumbel(size=len(rows)))
        so_far = laid.leads()[laid.turn, laid.columns][chosen]
        steps.append((deals.turn, features.T[chosen], np.stack([chance, lead])[:, chosen], so_far))
        deals = deals.after(moves[chosen])
    targets = np.stack([deals.wins(), deals.leads()])
    for turn, seen, forecast, so_far in reversed(steps):
        chance, lead = targets[:, turn, columns]
        yield seen, np.stack([chance, (lead - so_far) / POINTS_UNIT], axis=1).astype(np.float32)
        targets[:, turn, columns] += (1 - _LAMBDA) * (forecast - targets[:, turn, columns])


def gradient(outputs: Floats, targets: Floats) -> Floats:
    """The loss is the cross-entropy of the chance, plus the squared error of the points to come."""
    outputs[:, 0] = logistic(outputs[:, 0])
    return outputs - targets


def train(name: str, size: str, rounds: int, rate: float, seed: int) -> None:
    rng, choices, bot = np.random.default_rng(seed), random.Random(seed), bot_of(name)
    weights = random_weights(bot.widths(), rng)
    learner, network = Learner(weights, bot.widths(), gradient), Perceptron(weights, bot.widths())
    for done in range(rounds):
        views = [some_table(name, size, choices) for _ in range(_TABLES_A_ROUND)]
        tables = (shuffled(view, network, _DEALS_A_TABLE, rng) for view in views)
        samples = [sample for deals in tables for sample in self_play(deals, rng)]
        features, targets = (np.concatenate(part) for part in zip(*samples, strict=True))
        error = learner.learn(features, targets, rate * (1.01 - done / rounds), rng)
        if done % max(1, rounds // 10) == 0:
            print(f"{name} {size}: round {done} of {rounds}, error {error:.3f}", flush=True)
    np.save(bot.weights_file(views[0].setup), weights.astype(np.float16))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=_MANY)
    parser.add_argument("size", choices=("two", "many"))
    parser.add_argument("rounds", type=int, help=f"of {_TABLES_A_ROUND * _DEALS_A_TABLE} deals")
    parser.add_argument("--rate", type=float, default=0.0015)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    train(given.game, given.size, given.rounds, given.rate, given.seed)


if __name__ == "__main__":
    main()
