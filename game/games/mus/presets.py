"""Mus's presets, with eight reyes or with four, and the options that a table may change."""

from game.engine.cards import DECK
from game.engine.setup import Option, Preset, Rulebook

_DEFAULTS = {
    "teams": True,
    "target": 40,
    "juegos": 3,
    "corrido": False,
    "real": False,
    "signs": True,
}

RULEBOOK = Rulebook(
    game="mus",
    pieces=DECK,
    presets=(Preset("ocho", range(2, 7), _DEFAULTS), Preset("cuatro", range(2, 7), _DEFAULTS)),
    options=(
        Option("teams"),
        Option("target", range(5, 61), usual=(30, 40)),
        Option("juegos", range(1, 6)),
        Option("corrido"),
        Option("real"),
        Option("signs"),
    ),
    usual_players=4,
    asides={
        "signs": {"after": int, "seat": int, "sign": str, "caught": list},
        "remarks": {"after": int, "remark": str},
        "talk": {"after": int, "signs": int, "seat": int, "word": str, "to": int},
    },
)
