"""The title and the rules of one set-up, in the player's language."""

from game.engine.setup import Setup
from game.locales.words import Words


def title(words: Words, setup: Setup) -> str:
    return words(f"{setup.game}-title", **facts_of(words, setup))


def rules_of(words: Words, setup: Setup) -> str:
    return words(f"{setup.game}-rules", **facts_of(words, setup))


def facts_of(words: Words, setup: Setup) -> dict[str, object]:
    """Returns the variables that a game's title and rules may use."""
    return {
        **{name: int(value) for name, value in setup.options},
        "preset": setup.preset,
        "preset_name": words.phrase(f"{setup.game}-preset-{setup.preset}"),
        "players": setup.players,
        "partners": int(setup.has_partners),
    }
