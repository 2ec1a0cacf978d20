"""The expert's judgement of a decision, for hints and for the review of a match."""

from collections.abc import Mapping
from dataclasses import dataclass

# The level of the bot in each seat, or None for a person. It is empty if the levels are unknown.
Levels = tuple[str | None, ...]


@dataclass(frozen=True, kw_only=True)
class Advice:
    """The advised move and the cost of every other.

    Each game's subclass adds the facts from which its reasons are worded.
    """

    move: str
    # For every legal move, how much worse than the advised one it looks, never below 0. The unit
    # is the game's own, and the same throughout a match.
    costs: Mapping[str, float]
