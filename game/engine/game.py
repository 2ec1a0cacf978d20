"""A game as the registry knows it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from game.engine.bot import Bot
from game.engine.events import Event
from game.engine.match import Match
from game.engine.setup import Rulebook, Setup
from game.engine.view import View


@dataclass(frozen=True)
class Game:
    rulebook: Rulebook
    match: type[Match[Any]]
    view: type[View]
    bot: type[Bot[Any]]
    # For the statistics: what a seat did in a match, by name.
    count_feats: Callable[[Setup, Sequence[Event], int], Counter[str]]
