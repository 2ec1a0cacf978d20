"""A tour of every page, at its most crowded."""

from functools import partial

import game
from game.engine.registry import GAMES
from game.games.mus.words.narration import MusNarrator
from game.gathering.invitation import Invitation
from game.scenes.menus import help_menu, saves_menu, setup_menu
from game.scenes.menus.games_menu import GamesMenu
from game.scenes.menus.lessons_menu import LessonsMenu
from game.scenes.menus.sounds_menu import SoundsMenu
from game.scenes.menus.statistics_menu import StatisticsMenu
from game.scenes.network.hosting import HostSetup
from game.scenes.network.nearby import TablesNearby
from game.scenes.people.doubles import DoubleQuestion
from game.scenes.people.people_menu import PeopleMenu
from game.scenes.settings import keys_menu, reader_speed, settings_menu, voice_lists
from game.scenes.startup import destinations
from game.scenes.startup.welcome import SpeedQuestion
from game.scenes.table.room import open_room
from game.scenes.table.seat_voices import SeatVoicesMenu, SeatVoicesOffer
from game.scenes.table.secrecy import SecrecyQuestion
from game.table.plan import Plan
from game.table.seats import Seat
from game.ui.menu import Menu
from game.ui.poll import Poll
from game.ui.progress import StepByStep
from tests.support.company import arrive
from tests.support.lessons import LESSONS, keys_for, steps_of, teach
from tests.support.matches import deck
from tools.rig import until

NAMES = [
    "María de las Nieves",
    "Wenceslao Maximilian",
    "Inmaculada Domínguez",
    "Hermenegildo Gómez",
    "Abuela Encarnación",
    "Bartolomé Wladimiro",
]
SIX = ",".join(f"{name}={'human' if n == 0 else 'easy'}" for n, name in enumerate(NAMES))


def _narrator(app):
    plan = Plan("mus", "ocho", tuple(Seat("easy", name) for name in NAMES))
    return MusNarrator(app.words, plan.setup(), plan.seats, None, None)


PAGES = (
    *(saves_menu.SavesMenu, settings_menu.SettingsMenu, settings_menu.SpeechPage),
    *(settings_menu.PlayPage, settings_menu.SoundPage, settings_menu.ScreenPage),
    *(reader_speed.ReaderSpeedMenu, keys_menu.KeysMenu, help_menu.HelpMenu),
    *(voice_lists.VoiceList, voice_lists.RateList, SpeedQuestion),
    lambda app: SeatVoicesMenu(app, _narrator(app)),
    lambda app: SeatVoicesOffer(app, _narrator(app), app.go_home),
    *(SoundsMenu, LessonsMenu, StatisticsMenu, TablesNearby, PeopleMenu),
    lambda app: GamesMenu(app, "menu-games", partial(destinations.set_up, app)),
    lambda app: HostSetup(app, Plan.usual("mus").with_guests()),
)


def twelve_on_the_table():
    """In `quince`, no card from 8 up makes fifteen with another."""
    high = [f"{value}{suit}" for value in (8, 9, 10) for suit in "oceb"]
    match = game.start(
        "escoba", players=6, preset="quince", first=4, chance=[deck(" ".join(high))], seed=1
    )
    for card in high[4:]:
        match.play(card)
    return match


def every_page(player, is_whole=True):
    """Leaves each page on the screen in turn, and yields its name.

    A tour that is not whole leaves out the lessons, and most moments of each match.
    """
    app = player.app
    for name in ("language", "sound check", "name"):
        yield name
        player.press("enter")
    yield from _tables(player, 1 if is_whole else 12)
    app.go_home()
    yield "main menu"
    app.saves.latest().path.write_bytes(b"{")
    app.go_home_after(app.words("app-no-audio"))
    player.settle()
    yield "damaged file"
    player.press("enter")
    seats = tuple(Seat("ears" if n else "eyes", each) for n, each in enumerate(NAMES))
    for name, entry in sorted(GAMES.items(), key=lambda each: each[0] == "mus"):
        preset = entry.rulebook.presets[0]
        setup = setup_menu.SetupMenu(app, Plan(name, preset.name, seats[: preset.players[-1]]))
        yield from _pages(player, f"{name} set-up", setup)
    player.press("down", "enter")
    yield "sorteo"
    player.press("escape")
    yield from _walk(player, "who plays", "setup-who")
    for page in ("setup-ways", "setup-teams"):
        yield from _walk(player, page, page)
        player.press("escape")
    player.press("escape")
    player.choose(app.words("setup-seat", number=2, team=2))
    yield from _pages(player, "seat")
    yield from _walk(player, "who takes a seat", "setup-who")
    for unasked in (NAMES[:1], NAMES):
        plan = Plan("mus", "ocho", tuple(Seat("human", name) for name in NAMES))
        question = SecrecyQuestion(app, plan, plan.seats[: len(unasked)], print)
        yield from _pages(player, "secrecy", question)
    yield from _family(player)
    for page in PAGES:
        yield from _pages(player, page.__name__, page(app))
    yield from _pages(player, "keys", keys_menu.ScopeMenu(app, "all"))
    player.press("enter")
    yield "key capture"
    yield from _pages(player, "statistics", StatisticsMenu(app))
    for page in ("home", "end"):
        player.press(page, "enter")
        yield from _pages(player, "figures")
        player.press("escape")
    open_room(app, Plan("mus", "ocho", (Seat("guest"), *seats[1:])), Invitation(app.bind, 0))
    yield from _pages(player, "room")
    app.go_home()
    on_phones = tuple(Seat("phone", name) for name in NAMES)
    open_room(app, Plan("mus", "ocho", (Seat("guest"), *on_phones[1:])), Invitation(app.bind, 0))
    yield from _pages(player, "room with phones")
    player.press("enter", "escape")
    yield from _pages(player, "menu with phones")
    player.choose(app.words("phone-links"))
    yield from _pages(player, "phone links")
    arrive(player, NAMES[1])
    until(lambda: player.settle() or isinstance(player.scene, Poll), "the question at the door")
    yield "a phone asks to come in"
    player.press("escape")
    arrive(player, "Maximiliana Wenceslá")
    app.go_home()
    yield from _pages(player, "main menu with an open table")
    yield from _walk(player, "closing the table", "setup-close")
    app.end_gathering()
    if is_whole:
        yield from _lessons(player)


def _family(player):
    player.app.stack.push(PeopleMenu(player.app))
    player.press("enter")
    yield from _pages(player, "person")
    yield from _walk(player, "faces", "people-face")
    household = player.app.household
    double = household.add("Maria de las Nieves")
    player.app.stack.push(PeopleMenu(player.app))
    until(lambda: player.settle() or isinstance(player.scene, DoubleQuestion), "the question")
    yield "one person or two"
    household.remove(double.id)


def _lessons(player):
    player.app.change(pace="instant")
    for lesson in LESSONS.values():
        teach(player, lesson)
        for chapter in lesson.chapters:
            for step in steps_of(chapter):
                yield f"lesson {step.name}"
                player.press(*keys_for(player, step))
            yield "end of a chapter"
            player.press("enter")


def _walk(player, name, message):
    """Opens the item that has a message for its label, and goes down the page that it leads to."""
    player.choose(player.app.words(message))
    yield from _pages(player, name)


def _pages(player, name, menu=None):
    if menu:
        player.app.stack.push(menu)
    for _ in player.scene.picker.choices:
        yield name
        player.press("down")
    player.press("home")


def _tables(player, stride):
    player.sit(twelve_on_the_table(), SIX)
    yield "escoba"
    player.press("f1")
    yield "escoba keys"
    player.press("ctrl+f1")
    yield from _pages(player, "rules")
    player.press("escape", "escape")
    yield from _pages(player, "table menu")
    for group in ("asking", "history", "devices"):
        player.choose(player.app.words(f"table-menu-{group}"))
        yield from _pages(player, f"table menu, {group}")
        player.press("escape")
    player.patient = False
    player.app.stack.push(StepByStep(player.app, NAMES[0], [list] * 3, player.app.go_home))
    player.settle()
    yield "progress"
    player.patient = True
    player.app.change(pace="step")
    for name, options in (
        ("escoba", {"target": 1}),
        ("oca", {}),
        ("brisca", {"target": 1, "peek": True}),
        ("tute", {"target": 1}),
        ("domino", {"target": 30}),
        ("parchis", {"pieces": 2, "out_at_start": True}),
        ("mus", {"target": 12, "juegos": 1, "teams": False}),
        ("mus", {"target": 12, "juegos": 1}),
    ):
        players = GAMES[name].rulebook.presets[0].players[-1]
        match = game.start(name, players=players, options=options, seed=5)
        player.sit(match, ",".join(SIX.split(",")[:players]))
        for step in range(2000):
            if isinstance(player.scene, Menu):
                break
            if step % (stride * {"escoba": 1, "mus": 1, "oca": 9, "parchis": 17}.get(name, 3)) == 0:
                yield f"{name} {step}"
            player.press("enter")
        yield f"{name} ending"
        yield from _walk(player, "another game", "table-another-game")
        player.press("escape")
        player.choose(player.app.words("table-review"))
        yield f"{name} review"
        player.press("enter", "down", "down", "down")
        yield f"{name} walkthrough"
        if name != "oca":
            player.press("escape", "down", "enter")
            yield from _pages(player, f"{name} decisions")
