"""The bot, which guesses the other hands from their passes, draws and choices."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import ClassVar

import numpy as np

from game.engine.pieces import face_up
from game.engine.setup import Setup
from game.games.domino.bots.bits import BIT, NO_END, bits_of, number_of, tally_of
from game.games.domino.bots.deals import MARKS, WIDTHS, DominoDeals
from game.games.domino.events import DRAW, PASS, Play
from game.games.domino.tiles import Tile
from game.games.domino.trace import Trace
from game.games.domino.view import DominoView
from game.kit.arrays import Ints
from game.kit.guessing import Clue, Unseen
from game.kit.perceptron import Perceptron
from game.kit.sampling import Guesses, SamplingBot, Skill

# With no more tiles than this in the hands, a deal whose tiles are all known is solved.
_MOST_TO_SOLVE = 14
# What each of `tells` adds to the log of a tile's odds. `tools/tune_domino.py --tells` fits them.
_TELL_WEIGHTS = {
    "few": np.array([0.18, -0.55, -0.11, -0.59, -0.03, 0.36]),
    "four": np.array([0.18, -0.43, 0.02, -0.93, -0.15, -0.15]),
}


def size_of(setup: Setup) -> str:
    """Returns the name of the weights for a table. With few players there is a stock."""
    return "four" if setup.players == 4 else "few"


def weights_file(size: str) -> Path:
    return Path(__file__).with_name("weights") / f"{size}.npy"


def tells(trace: Trace, tile: Tile) -> list[float]:
    """Returns what a seat's choices suggest about its holding a tile.

    Players open the numbers that they are long in, and get rid of doubles and heavy tiles.
    """
    opened, covered, spared = (
        sum(map(numbers.count, {*tile})) for numbers in (trace.opened, trace.covered, trace.spared)
    )
    doubled = tile.is_double * (covered + spared)
    return [opened, covered, spared, doubled, spared * tile.pips / 6, len(trace.covered) / 3]


def deals_of(view: DominoView, hidden: Ints, stock: Ints, network: Perceptron) -> DominoDeals:
    """Returns the view's position, with these guesses at the face-down tiles."""
    setup, count = view.setup, hidden.shape[1]
    same_in_all = {
        "turn": view.turn,
        "ends": view.ends or (NO_END, NO_END),
        "needs": [setup["target"] - view.scores[setup.side_of(n)] for n in range(setup.players)],
        "marks": [[tally_of(getattr(trace, mark)) for trace in view.traces] for mark in MARKS],
    }
    return DominoDeals(
        setup=setup,
        network=network,
        hands=hidden | np.array([[bits_of(face_up(hand))] for hand in view.hands]),
        stock=stock,
        **{k: np.array(v, np.int32)[..., None].repeat(count, -1) for k, v in same_in_all.items()},
    )


class DominoBot(SamplingBot[DominoView]):
    keeps_time = True
    skills: ClassVar = {
        "easy": Skill(guesses=8, depth=0, foresight=0.05, carelessness=0.1),
        "normal": Skill(guesses=24, depth=0, foresight=0.2, carelessness=0.025),
        "expert": Skill(guesses=700, depth=4),
    }

    def weigh(self, view: DominoView, moves: Sequence[str]) -> tuple[dict[str, float], bool]:
        if moves[0] in (DRAW, PASS):
            return {moves[0]: 0.0}, False
        return super().weigh(view, moves)

    def guess(
        self, view: DominoView, moves: Sequence[str], n: int, rng: np.random.Generator
    ) -> Guesses:
        """A seat's tiles of which the same is known count as one holder."""
        tiles, players, size = view.unseen, view.setup.players, size_of(view.setup)
        groups = [
            (seat, out, len([*alike]))
            for seat, trace in enumerate(view.traces)
            if None in view.hands[seat]
            for out, alike in groupby(trace.ruled_out)
        ]
        seats = [seat for seat, _, _ in groups]
        clues = [Clue.lacks(n, out & {*tiles}) for n, (_, out, _) in enumerate(groups)]
        shown = np.array([[tells(view.traces[seat], tile) for seat in seats] for tile in tiles])
        weights = _TELL_WEIGHTS[size]
        liking = np.exp(shown.reshape(len(tiles), len(seats), len(weights)) @ weights)
        unseen = Unseen(tiles, [*(room for _, _, room in groups), view.stock], clues, liking)
        holders = np.array([*seats, players])[unseen.holders(n, rng)]
        hidden = np.array([BIT[tile] for tile in tiles], np.int32)
        hands = np.array([hidden @ (holders == seat) for seat in range(players)])
        stock = hidden[np.argsort(-holders - rng.random(holders.shape), axis=0)[: view.stock]]
        deals = deals_of(view, hands, stock, _network(size))
        is_known = not view.stock and (len({*seats}) < 2 or unseen.is_settled)
        is_small = sum(map(len, view.hands)) <= _MOST_TO_SOLVE
        numbers = np.array([number_of(Play.of(move)) for move in moves])
        return Guesses(deals, numbers, is_known and is_small)


@cache
def _network(size: str) -> Perceptron:
    return Perceptron(np.load(weights_file(size)).astype(np.float32), WIDTHS)
