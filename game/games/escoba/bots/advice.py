"""What the expert expects of each move, for hints and for the review of a match."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.advice import Advice


@dataclass(frozen=True, kw_only=True)
class Outlook:
    # What moves are ranked by, in points as they are valued when a match begins.
    worth: float
    # Of winning the match, against the levels at the table if the expert has been told them.
    chance: float
    # The points expected in the whole of this deal, for the side and for its average rival, under
    # "escobas", "cards", "oros", "sevens" (or the primiera) and "seven"; with any house rule, also
    # "re_bello" and "napola".
    ours: Mapping[str, float]
    theirs: Mapping[str, float]
    # Whether every card is known, and this is what the best play of all leads to.
    certain: bool

    @property
    def margin(self) -> float:
        return sum(self.ours.values()) - sum(self.theirs.values())


@dataclass(frozen=True, kw_only=True)
class EscobaAdvice(Advice):
    """Costs are differences in `Outlook.worth`."""

    outlooks: Mapping[str, Outlook]
