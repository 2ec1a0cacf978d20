"""The name and the rules of one set-up."""

from game.engine.setup import Setup
from game.locales.words import Words
from game.ui.app import App
from game.ui.reader import Reader, lines_of


def title(words: Words, setup: Setup) -> str:
    return words(f"{setup.game}-title", **_facts(words, setup))


def open_rules(app: App, setup: Setup) -> None:
    text = app.words(f"{setup.game}-rules", **_facts(app.words, setup))
    app.stack.push(Reader(app, app.words("table-rules-title"), lines_of(text)))


def _facts(words: Words, setup: Setup) -> dict[str, object]:
    return {
        **{name: int(value) for name, value in setup.options},
        "preset": setup.preset,
        "preset_name": words.phrase(f"{setup.game}-preset-{setup.preset}"),
        "players": setup.players,
        "partners": int(setup.has_partners),
    }
