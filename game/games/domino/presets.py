"""Dominó's two presets, the Spanish and the Latin American, and the options of a table."""

from game.engine.setup import Option, Preset, Rulebook
from game.games.domino.tiles import TILES

_PLAYERS = (2, 3, 4)

RULEBOOK = Rulebook(
    game="domino",
    pieces=TILES,
    presets=(
        Preset("espanol", _PLAYERS, {"target": 200, "teams": True, "rivals_only": False}),
        Preset("latino", _PLAYERS, {"target": 100, "teams": True, "rivals_only": True}),
    ),
    options=(
        Option("target", range(1, 501), usual=(50, 100, 150, 200, 300)),
        Option("teams"),
        Option("rivals_only"),
    ),
    usual_players=4,
)
