"""Loads a game's code and messages in the background, so that its table does not wait for them.

Nothing depends on it: whatever has not been preloaded is loaded when it is first used.
"""

from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path

from game.engine.registry import GAMES
from game.engine.steps import end_step
from game.interaction.games import ui_of
from game.locales.catalogue import catalogues
from game.storage.background_task import run_in_background


@cache
def start_loading(game: str, language: str) -> None:
    """Starts a thread that loads the game. A second call for the same game does nothing."""
    run_in_background("preload", partial(load_game, game, language))


def load_game(game: str, language: str) -> None:
    """Loads a game on this thread, in the order in which its table needs the parts."""
    ui = ui_of(game)
    _run_steps(filter(None, (ui.rules, ui.table, ui.scene)))
    load_messages(game, language)
    _run_steps([ui.bot])


def load_messages(game: str | None, language: str) -> None:
    """Parses the message files of a game, or with None those that all games share."""
    messages = next(catalogues(language))
    paths = (path for path in messages.files() if _game_of(path) == game)
    _run_steps([*(partial(messages.parse, path) for path in paths), messages.bundle])


def _game_of(path: Path) -> str | None:
    """A game's messages are in GAME.ftl, or in the folder GAME."""
    return next((name for name in (path.parent.name, path.stem) if name in GAMES), None)


def _run_steps(steps: Iterable[Callable[[], object]]) -> None:
    for step in steps:
        end_step()
        step()
