"""Loads the other pages and the game that will be played next, while the greeting is spoken."""

from functools import partial
from types import ModuleType

from game.engine.steps import end_step
from game.interaction.context import Context
from game.storage.background_task import run_in_background
from game.ui import memory, preload


def start(context: Context, game: str | None) -> None:
    """`game` is None if the next game is not known yet, as when joining another's table."""
    run_in_background("warm-up", partial(_run, context, game))


def _run(context: Context, game: str | None) -> None:
    language = context.words.language
    end_step()
    _import_menus()
    preload.load_messages(None, language)
    if game:
        preload.load_game(game, language)
    memory.freeze_loaded_objects()
    context.statistics.gather()
    context.folder.sweep()


def _import_menus() -> tuple[ModuleType, ...]:
    """Imports the pages that the main menu leads to, and with them the table."""
    from game.scenes.menus import (
        games_menu,
        help_menu,
        saves_menu,
        setup_menu,
        sounds_menu,
        statistics_menu,
    )

    return games_menu, help_menu, saves_menu, setup_menu, sounds_menu, statistics_menu
