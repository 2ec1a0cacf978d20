"""Opens the pages that the main menu and a table lead to. They load late, for a short launch."""

from functools import partial

from game.table.plan import Plan
from game.ui.app import App


def resume(app: App) -> None:
    from game.scenes.menus import saves_menu

    saves_menu.resume(app)


def preload_game(app: App, game: str) -> None:
    from game.ui.preload import start_loading

    start_loading(game, app.words.language)


def quick_match(app: App, game: str) -> None:
    from game.scenes.menus.setup_menu import sit_down, with_plan
    from game.scenes.menus.those_here import for_those_here

    with_plan(app, game, lambda plan, asked: sit_down(app, for_those_here(app, plan), asked))
    preload_game(app, game)


def games(app: App) -> None:
    from game.scenes.menus.games_menu import GamesMenu

    app.stack.push(GamesMenu(app, "menu-games", partial(set_up, app)))


def set_up(app: App, game: str) -> None:
    from game.scenes.menus.setup_menu import SetupMenu, with_plan
    from game.scenes.menus.those_here import for_those_here

    with_plan(app, game, lambda plan, _: app.stack.push(SetupMenu(app, for_those_here(app, plan))))
    preload_game(app, game)


def another_game(app: App) -> None:
    from game.scenes.menus.another_game import AnotherGame

    app.stack.push(AnotherGame(app))


def who_plays(app: App) -> None:
    from game.scenes.menus.next_table import NextTable
    from game.scenes.menus.who_plays import WhoPlays

    app.stack.push(WhoPlays(app, NextTable(app)))


def play_again(app: App, plan: Plan, first: int, news: str) -> None:
    from game.interaction.modes.mode import START
    from game.scenes.table.room import sit_down_to

    sit_down_to(app, plan, START, first, news=news)


def create_table(app: App) -> None:
    from game.scenes.network.hosting import create

    create(app)


def join_table(app: App) -> None:
    from game.scenes.network.nearby import look_for_tables

    look_for_tables(app)


def close_table(app: App) -> None:
    from game.scenes.menus.close_table import ask_to_close

    ask_to_close(app)


def family(app: App) -> None:
    from game.scenes.people.people_menu import PeopleMenu

    app.stack.push(PeopleMenu(app))


def lessons(app: App) -> None:
    from game.scenes.menus.lessons_menu import LessonsMenu

    app.stack.push(LessonsMenu(app))


def saves(app: App) -> None:
    from game.scenes.menus.saves_menu import SavesMenu

    app.stack.push(SavesMenu(app))


def statistics(app: App) -> None:
    from game.scenes.menus.statistics_menu import StatisticsMenu

    app.stack.push(StatisticsMenu(app))


def sounds(app: App) -> None:
    from game.scenes.menus.sounds_menu import SoundsMenu

    app.stack.push(SoundsMenu(app))


def settings(app: App) -> None:
    from game.scenes.settings.settings_menu import SettingsMenu

    app.stack.push(SettingsMenu(app))


def help_pages(app: App) -> None:
    from game.scenes.menus.help_menu import HelpMenu

    app.stack.push(HelpMenu(app))


def save_what_is_owed(app: App) -> None:
    from game.ui.refused_write import try_again_what_is_owed

    try_again_what_is_owed(app)
