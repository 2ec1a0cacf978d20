"""Opens the rules of one set-up as a page to read."""

from game.engine.setup import Setup
from game.interaction.rules_text import rules_of
from game.ui.app import App
from game.ui.reader import Reader, lines_of


def open_rules(app: App, setup: Setup) -> None:
    lines = lines_of(rules_of(app.words, setup))
    app.stack.push(Reader(app, app.words("table-rules-title"), lines))
