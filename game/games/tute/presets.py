"""Tute's one preset, and the options that a table may change."""

from game.engine.cards import DECK
from game.engine.setup import Option, Preset, Rulebook

RULEBOOK = Rulebook(
    game="tute",
    pieces=DECK,
    presets=(Preset("tute", (2, 4), {"target": 3, "tutes": True}),),
    options=(Option("target", range(1, 10)), Option("tutes")),
    usual_players=4,
    always_in_pairs=True,
)
