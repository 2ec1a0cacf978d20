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
    topics = (game, *ui_of(game).shared_topics) if game else (None,)
    paths = (path for path in messages.files() if _topic_of(path, language) in topics)
    _run_steps([*(partial(messages.parse, path) for path in paths), messages.bundle])


def _topic_of(path: Path, language: str) -> str | None:
    """A game's or the kit's messages are in a folder of their own, or else in GAME.ftl."""
    if path.parent.name != language:
        return path.parent.name
    return path.stem if path.stem in GAMES else None


def _run_steps(steps: Iterable[Callable[[], object]]) -> None:
    for step in steps:
        end_step()
        step()
