"""Computer players for Mus."""

from dataclasses import replace

from game.engine.bot import Bot
from game.mus.advice import MusAdvice
from game.mus.before_lances import advise_cut, advise_discard
from game.mus.beliefs import Beliefs
from game.mus.in_lances import Decision
from game.mus.thumb import chance_alone, thumb_values
from game.mus.view import MusView

# Guesses at the deal for one decision at effort 1. More than the most would only fill memory.
_GUESSES = 1500
_MOST_GUESSES = 30_000


class MusBot(Bot[MusView]):
    def choose(self, view: MusView) -> str:
        if self.level != "expert" or not view.moves:
            return super().choose(view)
        return self._decision(view).move() if view.lances else self.advise(view).move

    def analyse(self, view: MusView) -> dict[str, float]:
        if self.level != "expert":
            return thumb_values(view, self.level, self._luck(view))
        advice = self.advise(view)
        # The move that it makes comes first among equals.
        return {move: advice.outlook - advice.costs[move] for move in (advice.move, *view.moves)}

    def advise(self, view: MusView) -> MusAdvice:
        """The facts are always the expert's; the move is this level's own."""
        if not view.moves:
            raise ValueError(f"seat {view.seat} has no move to make")
        advice: MusAdvice
        if view.lances:
            decision = self._decision(view)
            advice = decision.advice(decision.move())
        elif view.phase == "mus":
            advice = advise_cut(Beliefs(view), self._luck(view))
        else:
            advice = advise_discard(Beliefs(view))
        if self.level == "expert":
            return advice
        move = self.choose(view)
        costs = {each: max(cost - advice.costs[move], 0.0) for each, cost in advice.costs.items()}
        return replace(advice, move=move, costs=costs)

    def mix(self, view: MusView) -> dict[str, float]:
        """How often the expert makes each move at this point of a lance."""
        return self._decision(view).mix

    def remark(self, view: MusView) -> str:
        """What to tell a partner who will answer for us both, going by my own cards."""
        if self.level == "expert":
            alone = self._decision(view).chance_alone()
        else:
            alone = chance_alone(view, self.level, self._luck(view))
        return "strong" if alone > 0.6 else "something" if alone > 0.3 else "nothing"

    def _decision(self, view: MusView) -> Decision:
        guesses = min(self._budget(_GUESSES), _MOST_GUESSES)
        return Decision(Beliefs(view), guesses, self._luck(view), lambda: self._cancelled)
