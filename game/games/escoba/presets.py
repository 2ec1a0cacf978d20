"""Escoba's four presets, and the options that a table may change in each."""

from game.engine.cards import DECK
from game.engine.setup import Option, Preset, Rulebook

_PLAYERS = (2, 3, 4, 6)
_PLAIN = {"teams": True, "single_first": False, "primiera": False, "last_sweep": True}
_ITALIAN = {"teams": True, "single_first": True, "primiera": True, "last_sweep": False}
HOUSE_RULES = ("napola", "re_bello", "asso_piglia_tutto", "inverse")
_VARIANTS = frozenset({"bonuses", "scientifico"})
_EXTRAS = dict.fromkeys((*_VARIANTS, *HOUSE_RULES), False)
_UNEVEN = ("escoba-players-uneven", "36 cards do not deal out evenly in threes to {given} players")

RULEBOOK = Rulebook(
    game="escoba",
    pieces=DECK,
    presets=(
        Preset(
            "francesa",
            _PLAYERS,
            {**_PLAIN, **_EXTRAS, "teams": False, "target": 11},
            fixed=frozenset(_EXTRAS),
        ),
        Preset(
            "quince",
            _PLAYERS,
            {**_PLAIN, **_EXTRAS, "target": 21},
            fixed=frozenset({"single_first", "scientifico", *HOUSE_RULES}),
        ),
        Preset("scopa", _PLAYERS, {**_ITALIAN, **_EXTRAS, "target": 11}, fixed=_VARIANTS),
        Preset(
            "scopone",
            (4,),
            {**_ITALIAN, **_EXTRAS, "target": 21},
            fixed=frozenset({"teams", "bonuses"}),
        ),
    ),
    options=(
        Option("target", range(1, 100), usual=(11, 15, 16, 21, 31)),
        Option("teams"),
        Option("single_first"),
        Option("primiera"),
        Option("last_sweep"),
        Option("bonuses"),
        Option("scientifico"),
        *(Option(name, is_in_every_save=False) for name in HOUSE_RULES),
    ),
    refused_players={5: _UNEVEN, 7: _UNEVEN},
)
