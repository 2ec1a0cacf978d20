"""Mus's bot: sends each decision to the heuristics or to the expert, by its level."""

from dataclasses import replace

from game.engine.advice import Levels
from game.engine.bot import Bot
from game.games.mus.bots.advice import Grounds, MusAdvice
from game.games.mus.bots.character import Character
from game.games.mus.bots.expert.before_lances import advise_cut, advise_discard, choose_cut
from game.games.mus.bots.expert.beliefs import Beliefs
from game.games.mus.bots.expert.in_lances import Decision
from game.games.mus.bots.heuristic import heuristic_grounds, heuristic_values
from game.games.mus.view import MusView

# Samples of the deal for one decision at effort 1, and a cap that bounds memory at high effort.
_SAMPLES = 1500
_MOST_SAMPLES = 30_000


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
        # The advised move goes first, so that it wins ties.
        return {move: advice.outlook - advice.costs[move] for move in (advice.move, *view.moves)}

    def advise(self, view: MusView, levels: Levels = ()) -> MusAdvice:
        """Returns this level's own move, with the expert's facts and costs.

        The expert advises the move that it would make, except that it gives up less for the sake of
        a mus and never advises a hopeless `quiero`. Given the `levels` at the table, it advises
        what it would do against those.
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

    def explain(self, view: MusView) -> Grounds:
        """Returns what this level believed in a lance, which need not be what the expert would."""
        if self.level == "expert":
            chance, left_it = self._decision(view).grounds()
        else:
            chance, left_it = heuristic_grounds(view, self.level, self._character, self._rng(view))
        return Grounds(move=self.choose(view), costs={}, chance=chance, left_it=left_it)

    def mix(self, view: MusView) -> dict[str, float]:
        """Returns the probability that the expert makes each move at this point of a lance."""
        return self._decision(view).mix

    @property
    def _character(self) -> Character:
        return Character(self.temper, self.is_beside_a_person)

    def _decision(self, view: MusView, levels: Levels = ()) -> Decision:
        sample_count = min(self._budget(_SAMPLES), _MOST_SAMPLES)
        return Decision(
            Beliefs(view, levels), self._character, sample_count, self._rng(view), self._should_stop
        )
