"""Puts the expert's advice into words."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic

from game.engine.advice import Advice
from game.engine.view import V
from game.table.narrator import Narrator


class Coach(ABC, Generic[V]):
    """Speaks to the seat whose view it is given, and from that view alone."""

    # A decision that cost less than this is within the expert's own error.
    slight: ClassVar[float]
    # Whether it has `weight` and `explanation`, so that a bot partner can be asked why.
    explains: ClassVar[bool] = False

    def __init__(self, narrator: Narrator[Any]) -> None:
        self.narrator = narrator
        self.words = narrator.words

    @classmethod
    def is_mistake(cls, view: V, played: str, advice: Advice) -> bool:
        """Returns whether a move cost more than the expert's error. A review lists only those."""
        return advice.costs[played] > cls.slight

    @abstractmethod
    def hint(self, view: V, advice: Advice) -> str:
        """Returns a line that names the move to make now, and why."""

    @abstractmethod
    def hindsight(self, view: V, played: str, advice: Advice) -> str:
        """Returns a review of one move: the position, the better move, why, and by how much."""

    def weight(self, view: V, played: str) -> float | None:
        """Returns how much a bot's decision mattered, or None if it needs no explaining."""
        return None

    def explanation(self, view: V, played: str, grounds: Advice) -> str:
        """Returns a bot's reasons in its own words. The view is the bot's, not the listener's."""
        return ""
