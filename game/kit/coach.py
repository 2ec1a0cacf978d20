"""The coach of any game whose expert is a `SamplingBot`. The game gives only its reasons."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Literal

from game.engine.advice import Advice
from game.engine.view import V
from game.kit.sampling import SampledAdvice
from game.locales.words import sentences
from game.table.coach import Coach

# A move is worded as advice, as what was played, or as what would have been better.
Form = Literal["do", "did", "better"]


class ReasonedCoach(Coach[V]):
    # Two experts with different seeds differ by less than this. docs/trick-bots.md has the figure.
    slight = 0.06
    # Moves whose worths are this close are much the same.
    even = 0.005
    # A worth of 1 is a whole deal, and a move that loses this much is a serious mistake.
    serious = 0.2
    # The least worth of a deal that is won.
    winning = 1.0

    @abstractmethod
    def worded(self, view: V, move: str, form: Form) -> str: ...

    @abstractmethod
    def position(self, view: V) -> str:
        """Returns what a player must be reminded of, to follow the review of a move."""

    @abstractmethod
    def reasons(self, view: V, move: str) -> Iterable[str]:
        """Returns a line for each true thing in a move's favour, the weightiest first."""

    def hint(self, view: V, advice: Advice) -> str:
        assert isinstance(advice, SampledAdvice)
        others = [move for move in view.moves if move != advice.move]
        why = self._why(view, advice, others) if others else self.words("coach-only")
        return sentences(self.worded(view, advice.move, "do"), why)

    def hindsight(self, view: V, played: str, advice: Advice) -> str:
        assert isinstance(advice, SampledAdvice)
        did, cost = sentences(self.position(view), self.worded(view, played, "did")), advice.costs
        if cost[played] < self.even:
            return sentences(did, self.words("coach-sound"))
        better, why = self.worded(view, advice.move, "better"), self._why(view, advice, [played])
        size = self.words("coach-cost", serious=int(cost[played] >= self.serious))
        return sentences(did, better, why, size)

    def _why(self, view: V, advice: SampledAdvice, others: list[str]) -> str:
        """Returns the first reason that sets the advised move apart from some of the others."""
        worst = min(advice.worths[move] for move in others)
        if advice.is_certain and advice.worths[advice.move] > worst:
            wins = advice.worths[advice.move] >= self.winning > worst
            return self.words("coach-certain", wins=int(wins))
        if advice.worths[advice.move] - worst < self.even:
            return self.words("coach-even")
        shared = set.intersection(*({*self.reasons(view, move)} for move in others))
        own = (reason for reason in self.reasons(view, advice.move) if reason not in shared)
        return next(own, self.words(self.words.own_or_shared(view.setup.game, "coach-on-average")))
