"""Fits the network of Parchís by self-play: `python -m tools.tune_parchis ROUNDS`.

Each seat makes the move that the network likes best. Each forecast is trained towards that seat's
later forecasts and the result, by TD(lambda). docs/parchis-bots.md has the shipped file's command.
"""

import argparse
from collections.abc import Iterator

import numpy as np

import game
from game.games.parchis.board import EXIT, GOAL, YARD
from game.games.parchis.bots.bot import WEIGHTS, races_of
from game.games.parchis.bots.races import WIDTHS
from game.kit.arrays import Floats, Ints
from game.kit.perceptron import Perceptron, logistic
from game.kit.sampling import best_in_each
from tools.learning import Learner, random_weights

# How many games run at once, by the number of players.
_GAMES = {2: 900, 3: 250, 4: 550}
_MOVES_A_ROUND = 48
_LAMBDA, _TEMPERATURE = 0.75, 0.003
# The ways in which a seat's pieces start, each as often as it is listed.
_STARTS = np.array(
    [*[[YARD] * 4] * 4, *[[EXIT, YARD, GOAL, GOAL]] * 2, [YARD, YARD, YARD, GOAL]], np.int16
)


class SelfPlay:
    """Some games that never stop, since each begins again when it has been won."""

    def __init__(self, players: int, network: Perceptron, rng: np.random.Generator) -> None:
        self._rng = rng
        view = game.start("parchis", players=players).view(0)
        self._races = races_of(view, np.zeros(_GAMES[players], np.int64), network)

    def samples(self) -> Iterator[tuple[Floats, Floats]]:
        """Plays a round, and yields features with the chance of winning that they should give."""
        plies = [self._play() for _ in range(_MOVES_A_ROUND)]
        columns = self._races.columns
        targets = np.full((len(self._races.steps), len(columns)), np.nan, np.float32)
        for turn, seen, forecast, has_won in reversed(plies):
            targets = np.where(has_won.any(axis=0), has_won, targets)
            later = targets[turn, columns]
            is_known = ~np.isnan(later)
            yield seen[is_known], later[is_known, None]
            blended = _LAMBDA * later + (1 - _LAMBDA) * forecast
            targets[turn, columns] = np.where(is_known, blended, forecast)

    def _play(self) -> tuple[Ints, Floats, Floats, Ints]:
        rng, races = self._rng, self._races
        rows, moves = races.options()
        features = races.only(rows).moved(moves).features()
        chances = logistic(races.network.outputs(features)[:, 0])
        chosen = best_in_each(rows, chances + _TEMPERATURE * rng.gumbel(size=len(rows)))
        after = races.but(dice=rng.integers(6, size=len(races.turn))).after(moves[chosen])
        has_won = after.has_won
        ended = np.flatnonzero(has_won.any(axis=0))
        after.steps[..., ended] = _STARTS[rng.integers(len(_STARTS), size=len(ended))].T
        after.count[ended], after.sixes[ended], after.arrivals[..., ended] = 0, 0, 1
        self._races = after
        return races.turn, features.T[chosen], chances[chosen], has_won


def train(rounds: int, rate: float, seed: int) -> None:
    rng = np.random.default_rng(seed)
    weights = random_weights(WIDTHS, rng)
    learner = Learner(weights, WIDTHS, lambda outputs, targets: logistic(outputs) - targets)
    tables = [SelfPlay(players, Perceptron(weights, WIDTHS), rng) for players in _GAMES]
    for done in range(rounds):
        samples = [sample for table in tables for sample in table.samples()]
        features, targets = (np.concatenate(part) for part in zip(*samples, strict=True))
        error = learner.learn(features, targets, rate * (1.01 - done / rounds), rng)
        if done % max(1, rounds // 10) == 0:
            print(f"round {done} of {rounds}, error {error:.4f}", flush=True)
    np.save(WEIGHTS, weights.astype(np.float16))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int, help=f"of {_MOVES_A_ROUND} moves in each game")
    parser.add_argument("--rate", type=float, default=0.001)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    train(given.rounds, given.rate, given.seed)


if __name__ == "__main__":
    main()
