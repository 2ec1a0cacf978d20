"""Fits Dominó's networks by self-play: `python -m tools.tune_domino SIZE ROUNDS`.

Each seat plays the tile that the network likes best. Each forecast is trained towards that seat's
later forecasts and the count, by TD(lambda). docs/domino-bots.md has the shipped files' commands.
"""

import argparse
import random
from collections.abc import Iterator

import numpy as np

import game
from game.games.domino.bots.bits import BIT
from game.games.domino.bots.bot import deals_of, tells, weights_file
from game.games.domino.bots.deals import FAR, WIDTHS, DominoDeals
from game.games.domino.view import HAND_SIZE, DominoView
from game.kit.arrays import Floats
from game.kit.perceptron import Perceptron
from game.kit.sampling import best_in_each
from tools.learning import Learner, random_weights

_TABLES_A_ROUND, _DEALS_A_TABLE = 3, 600
_LAMBDA = 0.5
# Exploration: the softmax temperature, and the share of turns that use a much higher one.
_TEMPERATURE, _BLUNDER_RATE, _BLUNDER_TEMPERATURE = 0.01, 0.08, 0.2
_PLAYERS = {"few": (2, 2, 3), "four": (4,)}
# How often each option is on, and how often a side is near enough to the target to care.
_OPTIONS, _NEAR_RATE = {"teams": 0.85, "rivals_only": 0.3}, 0.35


def some_table(size: str, rng: random.Random) -> DominoView:
    """Returns a table that uses the network of this size, before any tile is dealt."""
    options = {option: rng.random() < share for option, share in _OPTIONS.items()}
    setup = game.start("domino", players=rng.choice(_PLAYERS[size]), options=options).setup
    return DominoView.opening(setup, 0).but(turn=0)


def shuffled(
    view: DominoView, network: Perceptron, n: int, rng: np.random.Generator
) -> DominoDeals:
    players, sides = view.setup.players, view.setup.sides
    tiles = rng.permuted(np.tile([*BIT.values()], (n, 1)), axis=1).T
    hands = tiles[: players * HAND_SIZE].reshape(players, HAND_SIZE, n).sum(axis=1)
    is_near = rng.random((sides, n)) < _NEAR_RATE
    needs = np.where(is_near, rng.integers(1, FAR, (sides, n)), 2 * FAR)
    deals = deals_of(view, hands, tiles[players * HAND_SIZE :], network)
    return deals.but(needs=np.tile(needs, (players // sides, 1)))


def self_play(deals: DominoDeals, rng: np.random.Generator) -> Iterator[tuple[Floats, Floats]]:
    """Plays the deals out, and yields features with the network's target output for them."""
    steps, live, targets = [], deals.columns, np.zeros(deals.hands.shape, np.float32)
    while len(live):
        rows, moves = deals.options()
        features = deals.only(rows).laid(moves).features()
        worths = deals.network.outputs(features)[:, 0]
        is_blunder = rng.random(len(live)) < _BLUNDER_RATE
        temperature = np.where(is_blunder, _BLUNDER_TEMPERATURE, _TEMPERATURE)[rows]
        chosen = best_in_each(rows, worths + temperature * rng.gumbel(size=len(rows)))
        steps.append((deals.turn, live, features.T[chosen], worths[chosen]))
        deals = deals.after(moves[chosen])
        targets[:, live] = deals.results() - 0.5
        going_on = np.flatnonzero(~deals.is_over)
        live, deals = live[going_on], deals.only(going_on)
    for turn, columns, seen, forecast in reversed(steps):
        yield seen, targets[turn, columns, None]
        targets[turn, columns] += (1 - _LAMBDA) * (forecast - targets[turn, columns])


def train(size: str, rounds: int, rate: float, seed: int) -> None:
    rng, choices = np.random.default_rng(seed), random.Random(seed)
    weights = random_weights(WIDTHS, rng)
    learner, network = Learner(weights, WIDTHS, np.subtract), Perceptron(weights, WIDTHS)
    for done in range(rounds):
        views = [some_table(size, choices) for _ in range(_TABLES_A_ROUND)]
        tables = (shuffled(view, network, _DEALS_A_TABLE, rng) for view in views)
        samples = [sample for deals in tables for sample in self_play(deals, rng)]
        features, targets = (np.concatenate(part) for part in zip(*samples, strict=True))
        error = learner.learn(features, targets, rate * (1.01 - done / rounds), rng)
        if done % max(1, rounds // 10) == 0:
            print(f"{size}: round {done} of {rounds}, error {error:.3f}", flush=True)
    np.save(weights_file(size), weights.astype(np.float16))


def fit_tells(size: str, matches: int) -> None:
    """Prints the weights of `tells` that best tell who holds each tile when experts play.

    Each unseen tile is one choice between its possible holders, in a multinomial logit.
    """
    bot, choices = game.bot("domino", "expert", seed=0, effort=0.1), random.Random(0)
    shown, rooms, holders = [], [], []
    for seed in range(matches):
        match = game.start("domino", players=choices.choice(_PLAYERS[size]), seed=seed)
        while match.turn is not None:
            view = match.view(match.turn)
            others = view.setup.round_from(match.turn)[1:]
            hands = [match.view(seat).hand for seat in others]
            for tile in view.unseen if len(view.moves) > 1 else ():
                traces, no_one = [view.traces[n] for n in others], [0] * (4 - len(others))
                rows = [tells(trace, tile) for trace in traces]
                shown.append(rows + [[0.0] * len(rows[0])] * len(no_one))
                room = [sum(tile not in out for out in trace.ruled_out) for trace in traces]
                rooms.append([*room, view.stock, *no_one[1:]])
                holders.append([*(tile in hand for hand in hands), True].index(True))
            match.play(bot.choose(view))
    x, weights = np.array(shown), np.zeros(len(shown[0][0]))
    for _ in range(300):
        odds = np.exp(x @ weights) * rooms
        errors = np.eye(4)[holders] - odds / odds.sum(axis=1, keepdims=True)
        weights += 2 * np.einsum("ns,nsf->f", errors, x) / len(x)
    print(weights.round(2).tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", choices=_PLAYERS)
    parser.add_argument("rounds", type=int, help=f"of {_TABLES_A_ROUND * _DEALS_A_TABLE} deals")
    parser.add_argument("--rate", type=float, default=0.001)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--tells", action="store_true", help="fit the guesses, a match a round")
    given = parser.parse_args()
    if given.tells:
        fit_tells(given.size, given.rounds)
    else:
        train(given.size, given.rounds, given.rate, given.seed)


if __name__ == "__main__":
    main()
