"""The bot, which tries each move against the rolls that may come next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import ClassVar

import numpy as np

from game.engine.advice import Levels
from game.games.parchis.board import GOAL
from game.games.parchis.bots.features import PIECES
from game.games.parchis.bots.races import STAY, WIDTHS, Races
from game.games.parchis.danger import chance_of_capture
from game.games.parchis.pieces import SIX
from game.games.parchis.view import ParchisView
from game.kit.arrays import Ints
from game.kit.perceptron import Perceptron
from game.kit.sampling import Guesses, SampledAdvice, SamplingBot, Skill

WEIGHTS = Path(__file__).with_name("weights.npy")
# This many guesses hold each way in which the next three rolls can fall.
_EVERY_THREE_ROLLS = SIX**3


@dataclass(frozen=True, kw_only=True)
class ParchisAdvice(SampledAdvice):
    # For each move, its piece's chance of being captured where it stands and where it lands.
    risks: Mapping[str, tuple[float, float]]


def races_of(view: ParchisView, dice: Ints, network: Perceptron) -> Races:
    """Returns the view's position once for each of these runs of rolls."""
    steps = np.full((view.setup.players, PIECES), GOAL)
    arrivals = np.zeros_like(steps)
    for arrival, piece in enumerate(view.pieces.all, 1):
        steps[piece.seat, piece.number], arrivals[piece.seat, piece.number] = piece.step, arrival
    same_in_all = {
        "turn": view.turn,
        "steps": steps,
        "arrivals": arrivals,
        "count": view.count,
        "sixes": view.sixes,
        "last": view.last_move.piece.number if view.last_move else STAY,
    }
    arrays = {
        k: np.array(v, np.int16)[..., None].repeat(len(dice), -1) for k, v in same_in_all.items()
    }
    return Races(setup=view.setup, network=network, dice=dice, **arrays)


class ParchisBot(SamplingBot[ParchisView]):
    skills: ClassVar = {
        "easy": Skill(guesses=1, depth=0, foresight=0, carelessness=0.05),
        "normal": Skill(guesses=6, depth=0, foresight=0.5, carelessness=0.015),
        "expert": Skill(guesses=_EVERY_THREE_ROLLS, depth=2),
    }

    def weigh(self, view: ParchisView, moves: Sequence[str]) -> tuple[dict[str, float], bool]:
        return super().weigh(view, moves) if len(moves) > 1 else ({moves[0]: 0.0}, False)

    def advise(self, view: ParchisView, levels: Levels = ()) -> ParchisAdvice:
        risks = {}
        for move in view.choices:
            if not self._should_stop():
                there = chance_of_capture(view.after_move(move), move.landed)
                risks[move.piece.name] = chance_of_capture(view, move.piece), there
        return ParchisAdvice(**vars(super().advise(view, levels)), risks=risks)

    def guess(
        self, view: ParchisView, moves: Sequence[str], n: int, rng: np.random.Generator
    ) -> Guesses:
        """Nothing is hidden but the rolls to come."""
        later = _EVERY_THREE_ROLLS * rng.integers(SIX**20, size=n)
        dice = later + (rng.integers(_EVERY_THREE_ROLLS) + np.arange(n)) % _EVERY_THREE_ROLLS
        numbers = np.array([view.choice(move).piece.number for move in moves])
        return Guesses(races_of(view, dice, _network()), numbers, is_solvable=False)


@cache
def _network() -> Perceptron:
    return Perceptron(np.load(WEIGHTS).astype(np.float32), WIDTHS)
