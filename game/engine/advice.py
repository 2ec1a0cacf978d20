"""What the expert makes of a decision, for hints and for the review of a match."""

from collections.abc import Mapping
from dataclasses import dataclass

# The level of the bot in each seat, or None for a person. It is empty if the expert is not told.
Levels = tuple[str | None, ...]


@dataclass(frozen=True, kw_only=True)
class Advice:
    """Each game adds the facts that its reasons are worded from."""

    move: str
    # For every legal move, how much worse than the advised one it looks, never below 0. The unit
    # is the game's own, and the same throughout a match.
    costs: Mapping[str, float]
