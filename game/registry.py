"""The games on offer. A new game is one more entry in GAMES."""

from typing import Any

from game import escoba, mus, oca
from game.engine.errors import Refusal
from game.engine.game import Game
from game.engine.record import bad_field
from game.engine.setup import Setup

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


def setup_from_json(data: Any) -> Setup:
    """Raises Refusal if it is not a table that this version can lay."""
    if not isinstance(data, dict):
        raise bad_field("setup")
    return find(data.get("game")).rulebook.setup(
        players=data.get("players", 0),
        preset=data.get("preset"),
        options=data.get("options"),
        first=data.get("first", 0),
    )
