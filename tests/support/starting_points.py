"""Where the monkey is set down. Left to itself it would reach the deeper pages only by luck."""

import os
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import game
from game.engine.registry import GAMES
from game.games.mus.sorteo_page import SorteoPage
from game.gathering.invitation import Invitation
from game.interaction.modes.local import LocalMode
from game.interaction.modes.mode import RESUME
from game.scenes.menus.league import League
from game.scenes.menus.lessons_menu import ChapterEnd
from game.scenes.menus.player_figures import PlayerFigures
from game.scenes.menus.seat_menu import SeatMenu
from game.scenes.menus.setup_menu import SetupMenu, sit_down
from game.scenes.menus.sounds_menu import SoundsMenu
from game.scenes.menus.who_plays import WaysMenu, WhoPlays
from game.scenes.network.joining import join
from game.scenes.people.doubles import DoubleQuestion
from game.scenes.people.people_menu import PeopleMenu
from game.scenes.people.person_menu import PersonMenu
from game.scenes.settings.keys_menu import ScopeMenu
from game.scenes.settings.settings_menu import SettingsMenu
from game.scenes.startup import destinations
from game.scenes.startup.welcome import LanguageQuestion, SoundQuestion
from game.scenes.table.phone_links import invite_phones
from game.scenes.table.review import DecisionsMenu
from game.scenes.table.room import open_room
from game.scenes.table.scene import open_table
from game.scenes.table.secrecy import SecrecyQuestion
from game.storage.results import Result
from game.storage.standings import Standing
from game.table.plan import Plan
from game.table.seated import SeatedMatch
from game.table.seats import Seat, usual_seats, with_names
from game.ui.poll import Poll
from game.ui.progress import Progress, StepByStep
from tests.support.company import arrive
from tests.support.far_ends import FarGuest, FarHost
from tests.support.lessons import LESSONS, teach
from tests.support.matches import played_out
from tests.support.processes import until
from tests.support.scenes import PAGES

SHORT = {
    "escoba": {"target": 1},
    "brisca": {"target": 1},
    "tute": {"target": 1},
    "domino": {"target": 30},
    "parchis": {"pieces": 2, "out_at_start": True},
    "mus": {"target": 8, "juegos": 1},
}
RESULTS = [Result(name, 0, 0, name, "Ana", True, "easy", {}) for name in GAMES]


class StartingPoints:
    def __init__(self, player, rng):
        self._player = player
        self._rng = rng
        # The other end of a table across computers.
        self.far = None
        self._pairs = 0

    def all(self):
        """Each goes from the main menu to a scene, and every scene has one."""
        all_keys = partial(ScopeMenu, scope="all")
        pages = (*PAGES, all_keys, LanguageQuestion, SoundQuestion, _mus_set_up, _sorteo)
        return [
            *[self._learn, self._end_a_chapter, self._host, self._visit] * 2,
            *(partial(self._open, page) for page in pages),
            partial(self._open, SoundsMenu, "enter"),
            partial(self._open, all_keys, "enter"),
            *[partial(self._sit, name) for name in GAMES] * 3,
            *(partial(self._sit, "escoba", key) for key in ("escape", "ctrl+f1", "ctrl+s")),
            partial(self._finish, "enter"),
            partial(self._finish, "escape", "ctrl+r"),
            partial(self._finish, "escape", "ctrl+r", "enter"),
            partial(self._finish, "escape", "ctrl+r", "down", "enter"),
            self._judge,
            *(partial(self._wait_for, page) for page in (_endless_work, _many_steps)),
            partial(self._sit, "oca", "escape", "end", "up", "enter"),
            self._damage_a_save,
            partial(self._open, lambda app: League(app, RESULTS)),
            self._with_phones,
            partial(self._with_phones, links=True),
            self._knock,
            *(partial(self._set_up, page) for page in (WhoPlays, WaysMenu, _seat)),
            *(partial(self._with_unasked, count) for count in (1, 3)),
            partial(self._after_a_match, destinations.another_game),
            partial(self._after_a_match, destinations.who_plays),
            self._open_a_person,
            partial(self._open_a_person, "down", "down", "enter"),
            self._find_doubles,
            partial(self._open, _figures),
            partial(self._player.press, "escape"),
            partial(self._open, SettingsMenu, "enter"),
            lambda: None,
        ]

    def hang_up(self):
        if self.far:
            self.far.close()
        self.far = None
        app = self._player.app
        app.end_gathering()
        # An unanswered pair would cover the next page that asks about it.
        for one, other in app.household.possible_doubles():
            app.household.tell_apart(one.id, other.id)

    def _press(self, keys):
        for key in keys:
            self._player.press(key)

    def _open(self, page, *keys):
        app = self._player.app
        app.stack.push(page(app))
        self._press(keys)

    def _sit(self, name, *keys):
        rng = self._rng
        sizes = [n for n in (2, 2, 3, 4, 6) if n in GAMES[name].rulebook.presets[0].players]
        seats = rng.choices(
            ["human", "human", "ears", "eyes", "easy", "normal"], k=rng.choice(sizes)
        )
        options = SHORT.get(name)
        match = game.start(name, players=len(seats), options=options, seed=rng.randrange(10**6))
        self._player.sit(match, ",".join(seats), open_hands=rng.random() < 0.2)
        self._press(keys)

    def _finish(self, *keys):
        name = self._rng.choice(("escoba", "mus", "brisca", "tute", "domino"))
        match = played_out(name, players=2, options=SHORT[name], seed=self._rng.randrange(10**6))
        open_table(
            self._player.app,
            LocalMode(self._player.app, SeatedMatch(match, usual_seats(2)), RESUME),
        )
        self._press(keys)

    def _after_a_match(self, go):
        self._finish()
        go(self._player.app)

    def _set_up(self, page):
        app = self._player.app
        seats = (Seat("ears", "Ana"), Seat("easy"), Seat("eyes", "Luis"), Seat("phone", "Paz"))
        app.stack.push(set_up := SetupMenu(app, replace(Plan.usual("mus"), seats=seats)))
        app.stack.push(page(app, set_up.table))

    def _with_unasked(self, count):
        app = self._player.app
        people = [app.household.add(name) for name in ("Ana", "Luis", "Paz")[:count]]
        for person in people:
            app.household.change(person.id, has_chosen_secrecy=False)
        seats = (*(Seat("human", person.name) for person in people), Seat("eyes", "Iker"))
        sit_down(app, replace(Plan.usual("escoba"), seats=seats), start=True)

    def _knock(self):
        """A phone that the table does not know says that it is somebody who has played."""
        player = self._player
        player.app.household.change(player.app.household.add("Bea").id, has_played=True)
        self._with_phones(links=True)
        arrive(player, "Bea")
        until(lambda: player.settle() or isinstance(player.scene, Poll), "the question at the door")

    def _open_a_person(self, *keys):
        self._open(lambda app: PersonMenu(app, app.household.add("Ana").id, app.go_home), *keys)

    def _find_doubles(self):
        player, household = self._player, self._player.app.household
        # They are new each time, since the monkey may have answered for an earlier pair.
        for name in ("Lucia", "Lucía"):
            household.add(f"{name} {self._pairs}")
        self._pairs += 1
        self._open(PeopleMenu)
        until(lambda: player.settle() or isinstance(player.scene, DoubleQuestion), "the question")

    def _judge(self):
        self._finish("escape", "ctrl+r", "down", "enter")
        player = self._player
        until(lambda: player.settle() or isinstance(player.scene, DecisionsMenu), "the verdicts")

    def _wait_for(self, page):
        self._player.app.stack.push(page(self._player.app))

    def _learn(self):
        lesson = self._rng.choice(list(LESSONS.values()))
        teach(self._player, lesson, self._rng.randrange(len(lesson.chapters)))

    def _end_a_chapter(self):
        self._player.app.stack.clear()
        self._open(lambda app: ChapterEnd(app, LESSONS["oca-tradicional"], 0, Plan.usual("oca")))

    def _damage_a_save(self):
        app = self._player.app
        self._sit("oca")
        app.go_home()
        latest = app.saves.latest()
        latest.path.write_bytes(latest.content[: self._rng.randrange(len(latest.content) - 2)])
        # The main menu reads only the save with the latest date, so this one keeps its own.
        os.utime(latest.path, (latest.time, latest.time))
        app.go_home()
        self._player.settle()

    def _plan_with_a_guest(self):
        name = self._rng.choice(list(GAMES))
        seats = (Seat("human"), Seat("guest"), Seat("easy"), Seat("easy"))
        return replace(Plan.usual(name), seats=seats, options=SHORT.get(name, {}))

    def _host(self):
        app = self._player.app
        open_room(app, self._plan_with_a_guest(), Invitation(app.bind, 0))
        self.far = FarGuest(app.host, self._rng)

    def _with_phones(self, links=False):
        app, plan = self._player.app, self._plan_with_a_guest()
        seats = (plan.seats[0], Seat("phone"), *plan.seats[2:])
        open_room(app, replace(plan, seats=seats), Invitation(app.bind))
        self._player.press("enter")
        if isinstance(self._player.scene, SecrecyQuestion):
            self._player.press("enter")
        if links:
            invite_phones(app)

    def _visit(self):
        self.far = FarHost(self._plan_with_a_guest(), self._player.app.words)
        join(self._player.app, self.far.host.addresses[0], self.far.host.invitation.code)


def _endless_work(app):
    work = SimpleNamespace(share_done=0.4, is_done=False, cancel=lambda: None)
    return Progress(app, "", work, app.go_home)


def _many_steps(app):
    return StepByStep(app, "", [list] * 40, app.go_home)


def _figures(app):
    return PlayerFigures(app, Standing(tuple(RESULTS)), RESULTS)


def _mus_set_up(app):
    return SetupMenu(app, Plan.usual("mus"))


def _seat(app, table):
    return SeatMenu(app, table, 1)


def _sorteo(app):
    plan = Plan.usual("mus")
    named = replace(plan, seats=with_names(plan.seats, app.words))
    return SorteoPage(app, named, partial(sit_down, app, start=True))
