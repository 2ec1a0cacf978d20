"""The Oca's one preset, with options for the ways in which printed boards differ."""

from game.engine.setup import Option, Preset, Rulebook

RULEBOOK = Rulebook(
    game="oca",
    presets=(
        Preset("tradicional", range(2, 7), {"jail_square": 52, "inn_turns": 1, "jail_turns": 3}),
    ),
    options=(
        Option("jail_square", (52, 56)),
        Option("inn_turns", range(1, 4)),
        Option("jail_turns", range(1, 4)),
    ),
    has_secrets=False,
)
