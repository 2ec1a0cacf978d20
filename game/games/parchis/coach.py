"""The reasons that a player would give for a move, and its odds, for hints and the review."""

from collections.abc import Iterator
from typing import get_args

from game.engine.advice import Advice
from game.games.parchis.bots.bot import ParchisAdvice
from game.games.parchis.danger import reaches
from game.games.parchis.effects import DRAWBACKS, effects_of
from game.games.parchis.narration import ParchisNarrator
from game.games.parchis.view import ParchisView
from game.kit.coach import Form, ReasonedCoach
from game.kit.track.events import ROLL
from game.locales.words import sentences

MESSAGES = (
    *(f"parchis-advice-{form}" for form in get_args(Form)),
    "parchis-coach-on-average",
    "parchis-table-take-back-nothing",
)


class ParchisCoach(ReasonedCoach[ParchisView]):
    narrator: ParchisNarrator
    # A worth is the chance of winning the game. docs/parchis-bots.md has the expert's own error.
    slight = 0.02
    even = 0.002
    serious = 0.04

    def hint(self, view: ParchisView, advice: Advice) -> str:
        if advice.move == ROLL:
            return self.words("parchis-advice-roll")
        return sentences(super().hint(view, advice), self._odds(advice, advice.move))

    def hindsight(self, view: ParchisView, played: str, advice: Advice) -> str:
        assert isinstance(advice, ParchisAdvice)
        ran = _percent(advice.risks[played][1])
        risk = self.words("parchis-risk-run", percent=ran) if ran else ""
        return sentences(super().hindsight(view, played, advice), risk)

    def worded(self, view: ParchisView, move: str, form: Form) -> str:
        return self.words(f"parchis-advice-{form}", **self.narrator.ends(view.choice(move)))

    def position(self, view: ParchisView) -> str:
        return self.words("parchis-advice-count", count=view.count)

    def reasons(self, view: ParchisView, move: str) -> Iterator[str]:
        chosen, narrator = view.choice(move), self.narrator
        effects, after = effects_of(chosen, view.pieces), view.pieces.after(chosen)
        yield from (narrator.effect(e) for e in effects if e.kind not in DRAWBACKS)
        for rival in after.all:
            if reaches(after, chosen.landed, rival):
                yield self.words("parchis-reason-hunts", name=narrator.name(rival.seat))
        for square, seat in view.pieces.barriers.items():
            if seat == view.seat and square in after.barriers:
                yield self.words("parchis-reason-keeps-barrier", at=narrator.at(square))
        if all(kind != "exposed" for kind, _ in effects):
            yield self.words("parchis-reason-out-of-reach")

    def _odds(self, advice: Advice, move: str) -> str:
        """Gives the chances that the piece is captured where it lands, and where it stands now."""
        assert isinstance(advice, ParchisAdvice)
        here, there = map(_percent, advice.risks[move])
        others = (_percent(risk) for name, (_, risk) in advice.risks.items() if name != move)
        worst = max(others, default=0)
        return sentences(
            self.words("parchis-risk-there", percent=there) * bool(here or there or worst),
            self.words("parchis-risk-here", percent=here) * (here not in (0, there)),
            self.words("parchis-risk-other", percent=worst) * (not here and worst > there),
        )


def _percent(chance: float) -> int:
    """Returns a chance in whole percent. One that is not zero never rounds to zero."""
    return max(round(100 * chance), int(chance > 0))
