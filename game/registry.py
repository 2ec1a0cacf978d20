"""The games on offer. A new game is one more entry in GAMES."""

from game import escoba, mus, oca
from game.engine.errors import Refusal
from game.engine.game import Game

GAMES = {entry.rulebook.game: entry for entry in (escoba.GAME, oca.GAME, mus.GAME)}


def find(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise Refusal(
            "game",
            "unknown game {given!r}: choose from {allowed}",
            given=name,
            allowed=", ".join(GAMES),
        )
    return GAMES[name]
