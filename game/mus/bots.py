"""Computer players for Mus."""

from dataclasses import replace

from game.engine.bot import Bot
from game.mus.advice import MusAdvice
from game.mus.expert.before_lances import advise_cut, advise_discard
from game.mus.expert.beliefs import Beliefs
from game.mus.expert.in_lances import Decision
from game.mus.kinds import kinds_of
from game.mus.thumb import thumb_values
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
        """What to tell a partner who will answer for us both: how good my own cards are."""
        assert view.seat is not None
        kinds = kinds_of(view.setup)
        beaten = kinds.standing[view.lance.name][kinds.index[view.hand_of(view.seat)]]
        return "strong" if beaten > 0.78 else "something" if beaten >= 0.45 else "nothing"

    def _decision(self, view: MusView) -> Decision:
        guesses = min(self._budget(_GUESSES), _MOST_GUESSES)
        return Decision(Beliefs(view), guesses, self._luck(view), self._should_stop)
