"""Computer players for Mus."""

from dataclasses import replace

from game.engine.advice import Levels
from game.engine.bot import Bot
from game.games.mus.bots.advice import MusAdvice
from game.games.mus.bots.character import Character
from game.games.mus.bots.expert.before_lances import advise_cut, advise_discard, choose_cut
from game.games.mus.bots.expert.beliefs import Beliefs
from game.games.mus.bots.expert.in_lances import Decision
from game.games.mus.bots.heuristic import heuristic_values
from game.games.mus.view import MusView

# Guesses at the deal for one decision at effort 1. More than the most would only fill memory.
_GUESSES = 1500
_MOST_GUESSES = 30_000


class MusBot(Bot[MusView]):
    def choose(self, view: MusView) -> str:
        self._check(view)
        if self.level != "expert":
            return super().choose(view)
        if view.lances:
            return self._decision(view).move()
        if view.phase == "mus":
            return choose_cut(Beliefs(view), self.temper, self._rng(view))
        return advise_discard(Beliefs(view)).move

    def analyse(self, view: MusView) -> dict[str, float]:
        if self.level != "expert":
            return heuristic_values(view, self.level, self._character, self._rng(view))
        advice = self.advise(view)
        # The move that it advises comes first among equals.
        return {move: advice.outlook - advice.costs[move] for move in (advice.move, *view.moves)}

    def advise(self, view: MusView, levels: Levels = ()) -> MusAdvice:
        """The facts are always the expert's; the move is this level's own.

        The expert advises the move that it makes, but for a mus of goodwill or a hopeless `quiero`.
        Told the `levels` at the table, it advises what it would do against those.
        """
        self._check(view)
        advice: MusAdvice
        if view.lances:
            decision = self._decision(view, levels)
            advice = decision.advice(decision.hinted_move())
        elif view.phase == "mus":
            advice = advise_cut(Beliefs(view, levels), self._rng(view))
        else:
            advice = advise_discard(Beliefs(view, levels))
        if self.level == "expert":
            return advice
        move = self.choose(view)
        costs = {each: max(cost - advice.costs[move], 0.0) for each, cost in advice.costs.items()}
        return replace(advice, move=move, costs=costs)

    def mix(self, view: MusView) -> dict[str, float]:
        """How often the expert makes each move at this point of a lance."""
        return self._decision(view).mix

    @property
    def _character(self) -> Character:
        return Character(self.temper, self.is_beside_a_person)

    def _decision(self, view: MusView, levels: Levels = ()) -> Decision:
        guesses = min(self._budget(_GUESSES), _MOST_GUESSES)
        return Decision(
            Beliefs(view, levels), self._character, guesses, self._rng(view), self._should_stop
        )
