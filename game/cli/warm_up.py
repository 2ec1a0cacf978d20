"""Loads what the launch has put off while the greeting is heard, so that no match waits for it."""

from collections.abc import Callable, Iterator
from functools import partial
from types import ModuleType

from game.engine.registry import GAMES
from game.engine.steps import end_step
from game.interaction.context import Context
from game.interaction.games import ui_of
from game.locales.catalogue import catalogues
from game.storage.background_task import run_in_background
from game.ui import memory


def start(context: Context) -> None:
    run_in_background("warm-up", partial(_run, context))


def _run(context: Context) -> None:
    for job in _jobs(context.words.language):
        end_step()
        job()
    memory.settle()
    context.statistics.gather()
    context.folder.sweep()


def _jobs(language: str) -> Iterator[Callable[[], object]]:
    """In the order in which a player is likely to need them."""
    messages = next(catalogues(language))
    yield from (messages.bundle, _menus)
    yield from (partial(messages.parse, path) for path in messages.files())
    for game in map(ui_of, list(GAMES)):
        yield from filter(None, (game.rules, game.table, game.scene, game.bot))


def _menus() -> tuple[ModuleType, ...]:
    from game.scenes.menus import help_menu, saves_menu, setup_menu, sounds_menu, statistics_menu

    return help_menu, saves_menu, setup_menu, sounds_menu, statistics_menu
