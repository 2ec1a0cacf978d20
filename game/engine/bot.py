"""What every computer player shares."""

import math
import random
from typing import Generic

from game.engine.advice import Advice
from game.engine.chance import checked_seed
from game.engine.right_of_way import give_way
from game.engine.view import V

LEVELS = ("easy", "normal", "expert")


class Bot(Generic[V]):
    """Chooses from a view alone, and keeps nothing between moves."""

    def __init__(self, level: str, seed: int | None, effort: float) -> None:
        if level not in LEVELS:
            raise ValueError(f"unknown level {level!r}: choose from {', '.join(LEVELS)}")
        if not isinstance(effort, int | float) or not 0 < effort < math.inf:
            raise ValueError(f"effort must be a number above 0, not {effort!r}")
        self.level = level
        self._seed = checked_seed(seed)
        self._effort = effort
        self._is_cancelled = False

    def choose(self, view: V) -> str:
        if not view.moves:
            raise ValueError(f"seat {view.seat} has no move to make")
        if len(view.moves) == 1:
            return view.moves[0]
        values = self.analyse(view)
        return max(values, key=values.__getitem__)

    def analyse(self, view: V) -> dict[str, float]:
        """How good each move worth considering looks; higher is better."""
        return dict.fromkeys(view.moves, 0.0)

    def advise(self, view: V) -> Advice:
        """The move that `choose` makes, and what any other would cost."""
        values = self.analyse(view)
        best, worst = max(values.values()), min(values.values())
        costs = {move: best - values.get(move, worst) for move in view.moves}
        return Advice(move=self.choose(view), costs=costs)

    def cancel(self) -> None:
        """Make a search on another thread return early. The bot is of no use afterwards."""
        self._is_cancelled = True

    def _should_stop(self) -> bool:
        """A search asks this often."""
        give_way()
        return self._is_cancelled

    def _budget(self, iterations: int) -> int:
        return max(1, round(iterations * self._effort))

    def _luck(self, view: V) -> random.Random:
        """Depends only on the seed and the view, so thinking twice changes nothing."""
        return random.Random(f"{self._seed}/{view.seat}/{len(view.history)}/{view.history[-12:]}")
