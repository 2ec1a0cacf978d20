"""The two presets of Parchís, the whole game and a quick one, and the options of a table."""

from game.engine.setup import Option, Preset, Rulebook

_PLAYERS = (2, 3, 4)

RULEBOOK = Rulebook(
    game="parchis",
    presets=(
        Preset(
            "tradicional",
            _PLAYERS,
            {"pieces": 4, "out_at_start": False, "exit_breaks_barrier": True},
        ),
        Preset(
            "rapido", _PLAYERS, {"pieces": 2, "out_at_start": True, "exit_breaks_barrier": True}
        ),
    ),
    options=(Option("pieces", range(2, 5)), Option("out_at_start"), Option("exit_breaks_barrier")),
    usual_players=4,
    has_secrets=False,
)
