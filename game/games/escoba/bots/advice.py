"""The expert's evaluation of each move, for hints and for the review of a match."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.advice import Advice


@dataclass(frozen=True, kw_only=True)
class Outlook:
    """What the expert expects to follow from one move."""

    # Moves are ranked by this value. Its unit is what one point is worth at the start of a match.
    worth: float
    # The chance of winning the match, against the levels at the table if the expert was told them.
    chance: float
    # The points expected over the whole deal, for our side and for its average rival. The keys are
    # "escobas", "cards", "oros", "sevens" (or the primiera) and "seven"; with any house rule, also
    # "re_bello" and "napola".
    ours: Mapping[str, float]
    theirs: Mapping[str, float]
    # True if every card is known, so that these figures are the exact result of best play.
    certain: bool

    @property
    def margin(self) -> float:
        return sum(self.ours.values()) - sum(self.theirs.values())


@dataclass(frozen=True, kw_only=True)
class EscobaAdvice(Advice):
    """Advice with an `Outlook` for each legal move. Costs are differences in `Outlook.worth`."""

    outlooks: Mapping[str, Outlook]
