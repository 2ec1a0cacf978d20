"""Brisca's two presets, the Spanish and the Italian, and the options that a table may change."""

from game.engine.cards import DECK
from game.engine.setup import Option, Preset, Rulebook

_PLAYERS = (2, 3, 4, 6)
_BOTH = {"teams": True, "signs": True}
_FIVE = ("brisca-players-five", "the game of {given}, with a called partner, is a different one")

RULEBOOK = Rulebook(
    game="brisca",
    pieces=DECK,
    presets=(
        Preset("brisca", _PLAYERS, {**_BOTH, "target": 3, "exchange": True, "peek": False}),
        Preset("briscola", _PLAYERS, {**_BOTH, "target": 2, "exchange": False, "peek": True}),
    ),
    options=(
        Option("target", range(1, 10)),
        Option("teams"),
        Option("exchange"),
        Option("signs"),
        Option("peek"),
    ),
    refused_players={5: _FIVE},
    asides={"signs": {"after": int, "seat": int, "sign": str, "caught": list}},
)
