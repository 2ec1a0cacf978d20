"""A game as the registry knows it."""

from dataclasses import dataclass
from typing import Any

from game.engine.bot import Bot
from game.engine.match import Match
from game.engine.setup import Rulebook


@dataclass(frozen=True)
class Game:
    rulebook: Rulebook
    match: type[Match[Any]]
    bot: type[Bot[Any]]
