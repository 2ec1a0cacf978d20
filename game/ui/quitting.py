"""Quits the program, with a warning first if that would lose something unsaved."""

from game.ui.app import App
from game.ui.menu import Question, yes_or_no


class QuitQuestion(Question):
    def __init__(self, app: App) -> None:
        is_grave = _would_lose_something(app)
        choices, warning = yes_or_no(app, app.quit, is_grave), ""
        if is_grave:
            from game.ui.refused_write import ways_to_keep_what_is_owed  # It is slow to load.

            choices += ways_to_keep_what_is_owed(app)
            warning = app.words("saves-unwritten")
        super().__init__(app, app.words("menu-quit-question"), choices, warning)


def quit_or_warn(app: App) -> None:
    """Quits, or warns of what would be lost. Closing the window again after the warning quits."""
    if isinstance(app.stack.top, QuitQuestion) or not _would_lose_something(app):
        app.quit()
    else:
        app.stack.push(QuitQuestion(app))


def _would_lose_something(app: App) -> bool:
    app.folder.writer.catch_up()
    return app.folder.writer.error is not None
