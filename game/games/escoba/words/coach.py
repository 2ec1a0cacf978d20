"""Words the expert's advice on Escoba: a hint before a move, and hindsight after it."""

from game.engine.advice import Advice
from game.engine.cards import OROS, Card
from game.engine.moves import is_same_move
from game.games.escoba.bots.advice import EscobaAdvice
from game.games.escoba.captures import Play
from game.games.escoba.scoring import point_sign
from game.games.escoba.view import EscobaView
from game.games.escoba.words.facts import Reason
from game.games.escoba.words.narration import EscobaNarrator, in_order
from game.games.escoba.words.reasons import EVEN, hindsight_reason, reasons_for
from game.locales.words import sentences
from game.table.coach import Coach

# A move that loses at least this much chance of the match is explained by chances, not by points.
_DECISIVE = 0.1
# The errors in the expert's chance of winning the match and in its cost in points, as
# `./run bench chances escoba` measures them.
CHANCE_ERROR, _POINTS_ERROR = 0.05, 0.2
# The long hands of Scopone leave more to guess, so its costs have a larger error.
_SCOPONE_ERROR = 0.3
# The largest cost in points that each of these words describes.
_PARTS = {"little": 0.17, "quarter": 0.37, "half": 0.75}


def quotes_chances(view: EscobaView, played: str, advice: EscobaAdvice) -> bool:
    """Returns whether a move's loss is told as a chance of winning the match, and not in points."""
    drop = advice.outlooks[advice.move].chance - advice.outlooks[played].chance
    is_little = _points_lost(view, played, advice) <= _POINTS_ERROR
    return drop >= _DECISIVE or (is_little and drop > CHANCE_ERROR)


def _points_lost(view: EscobaView, played: str, advice: EscobaAdvice) -> float:
    best, made = advice.outlooks[advice.move], advice.outlooks[played]
    return point_sign(view.setup) * (best.margin - made.margin)


class EscobaCoach(Coach[EscobaView]):
    slight = _POINTS_ERROR

    def __init__(self, narrator: EscobaNarrator) -> None:
        super().__init__(narrator)
        self._cards = narrator.cards

    @classmethod
    def is_mistake(cls, view: EscobaView, played: str, advice: Advice) -> bool:
        """Returns whether a move lost more than the expert's error, in the unit that is told."""
        assert isinstance(advice, EscobaAdvice)
        if view.setup.preset == "scopone" and advice.costs[played] <= _SCOPONE_ERROR:
            return False
        return super().is_mistake(view, played, advice) and (
            quotes_chances(view, played, advice) or _points_lost(view, played, advice) > cls.slight
        )

    def hint(self, view: EscobaView, advice: Advice) -> str:
        assert isinstance(advice, EscobaAdvice)
        reasons = [self._why(view, reason, "now") for reason in reasons_for(view, advice)]
        return sentences(self.words("escoba-advice-play", **self._play(advice.move)), *reasons)

    def hindsight(self, view: EscobaView, played: str, advice: Advice) -> str:
        assert isinstance(advice, EscobaAdvice)
        words, made = self.words, self._play(played)
        # A record may list the cards taken in any order.
        played = next(move for move in view.moves if is_same_move(move, played))
        position = words(
            "escoba-advice-position",
            hand=self._cards.listing(in_order(view.hand), "the"),
            table=self._cards.listing(view.table, "the") if view.table else "",
            count=len(view.table),
        )
        reason = hindsight_reason(view, advice, played)
        if advice.costs[played] < EVEN or reason.kind == "even":
            return sentences(position, words("escoba-advice-sound", **made))
        better = {f"better_{name}": fact for name, fact in self._play(advice.move).items()}
        return sentences(
            position,
            words("escoba-advice-better", **made, **better),
            self._why(view, reason, "then"),
            self._cost(view, played, advice),
        )

    def _play(self, move: str) -> dict[str, str]:
        card, taken = Play.parse(move)
        return {
            "kind": "capture" if taken else "lay",
            "card": self._cards.name(card, "the"),
            "taken": self._cards.listing(taken, "the") if taken else "",
        }

    def _why(self, view: EscobaView, reason: Reason, tense: str) -> str:
        primiera = reason.point == "sevens" and view.setup["primiera"]
        return self.words(
            f"escoba-advice-{reason.kind}-{tense}",
            point="primiera" if primiera else reason.point,
            count=reason.count,
            total=reason.total,
            oros=reason.oros,
            rank=self._cards.name(Card(reason.value, OROS), "bare") if reason.value else "",
            card=self._cards.name(reason.card, "the") if reason.card else "",
            taken=self._play(reason.than)["taken"] if reason.than else "",
            deck=self._cards.deck,
            preset=view.setup.preset,
            who="us" if view.setup.has_partners else "me",
        )

    def _cost(self, view: EscobaView, played: str, advice: EscobaAdvice) -> str:
        if quotes_chances(view, played, advice):
            before, after = (round(100 * advice.outlooks[m].chance) for m in (advice.move, played))
            return self.words("escoba-advice-cost-chance", before=before, after=after)
        points = _points_lost(view, played, advice)
        part = next((name for name, most in _PARTS.items() if points < most), "whole")
        return self.words("escoba-advice-cost-points", part=part, points=max(1, round(points)))
