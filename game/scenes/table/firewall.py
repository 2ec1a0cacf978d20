"""Tells how to get through Windows' firewall, which asks only once and remembers a Cancel."""

import sys

from game.interaction.picker import Choice
from game.ui.app import App
from game.ui.reader import Reader, lines_of

IS_WINDOWS = sys.platform == "win32"


def firewall_choices(app: App) -> list[Choice]:
    """Returns the choice that reads the steps, on Windows and while nobody has got in."""
    title = app.words("network-firewall")

    def read() -> None:
        app.stack.push(Reader(app, title, lines_of(app.words("network-firewall-steps"))))

    return [Choice(title, read)] if IS_WINDOWS and not app.gathering.visitors else []
