"""The base class of every computer player."""

import random
from typing import Generic

from game.engine.advice import Advice, Levels
from game.engine.chance import checked_seed
from game.engine.errors import shown
from game.engine.events import Retired, Talk
from game.engine.levels import BALANCED, LEVELS, TEMPERS
from game.engine.right_of_way import give_way
from game.engine.view import V, View

# At this effort an expert takes minutes over one move.
MOST_EFFORT = 1000
_NOT_PLAY = (Talk, Retired)


class Bot(Generic[V]):
    """A computer player. It chooses from a view alone, and remembers nothing between moves."""

    # The registry sets the game's name here, because games with nothing to decide share this class.
    game: str | None = None

    def __init__(self, level: str, seed: int | None, effort: float, temper: str = BALANCED) -> None:
        if temper not in TEMPERS:
            raise ValueError(f"unknown temper {shown(temper)}: choose from {', '.join(TEMPERS)}")
        if level not in LEVELS:
            raise ValueError(f"unknown level {shown(level)}: choose from {', '.join(LEVELS)}")
        if not isinstance(effort, int | float) or not 0 < effort <= MOST_EFFORT:
            raise ValueError(
                f"effort must be a number above 0 and up to {MOST_EFFORT}, not {shown(effort)}"
            )
        self.level = level
        self.temper = temper
        # Whether the bot's partner is a person. If so, it adapts its play to theirs.
        self.is_beside_a_person = False
        self._seed = checked_seed(seed)
        self._effort = effort
        self._is_cancelled = False

    def choose(self, view: V) -> str:
        self._check(view)
        if len(view.moves) == 1:
            return view.moves[0]
        values = self.analyse(view)
        return max(values, key=values.__getitem__)

    def analyse(self, view: V) -> dict[str, float]:
        """Returns a value for each move that is worth considering. Higher is better."""
        return dict.fromkeys(view.moves, 0.0)

    def advise(self, view: V, levels: Levels = ()) -> Advice:
        """Returns the move that `choose` would make, and the cost of every other.

        A game whose advice quotes a chance of winning works it out for the `levels` at the table.
        """
        values = self.analyse(view)
        best, worst = max(values.values()), min(values.values())
        costs = {move: best - values.get(move, worst) for move in view.moves}
        return Advice(move=self.choose(view), costs=costs)

    def explain(self, view: V) -> Advice:
        """Returns this bot's own move, with whatever it believed in choosing it."""
        return Advice(move=self.choose(view), costs={})

    def cancel(self) -> None:
        """Makes a search on another thread return early. The bot cannot be used afterwards."""
        self._is_cancelled = True

    def _check(self, view: object) -> None:
        if not isinstance(view, View):
            raise ValueError(f"a bot needs a view, from match.view(seat), not {shown(view)}")
        if self.game not in (None, view.setup.game):
            raise ValueError(f"a bot for {self.game} cannot play from a view of {view.setup.game}")
        if not view.moves:
            raise ValueError(f"seat {view.seat} has no move to make")

    def _should_stop(self) -> bool:
        """Returns whether the bot has been cancelled, after pausing while a key is answered.

        A search must call it often.
        """
        give_way()
        return self._is_cancelled

    def _budget(self, iterations: int) -> int:
        """Returns a number of iterations, scaled by the bot's effort."""
        return max(1, round(iterations * self._effort))

    def _rng(self, view: V) -> random.Random:
        """Returns a generator that depends only on the bot's seed and on the play so far.

        Thinking twice, talking or giving up a seat therefore does not change a bot's move.
        """
        history = tuple(event for event in view.history if not isinstance(event, _NOT_PLAY))
        return random.Random(f"{self._seed}/{view.seat}/{len(history)}/{history[-12:]}")
