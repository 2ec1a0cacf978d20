"""The list of games that the people at the table can play next."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.engine.registry import GAMES
from game.gathering.seating import fitted, plan_of, resized
from game.interaction.games import ui_of
from game.interaction.picker import Choice
from game.interaction.rules_text import title
from game.locales.words import sentences
from game.scenes.menus.next_table import NextTable, TablePage
from game.scenes.menus.saves_menu import SavesMenu
from game.scenes.menus.setup_menu import SetupMenu, sit_down
from game.scenes.menus.who_plays import names_in
from game.scenes.table.remembered import remember
from game.table.plan import Plan, expected_plan
from game.table.seats import Seat
from game.ui import preload
from game.ui.app import App
from game.ui.menu import Question

_TWO_PAIRS = 4


class _Entry(NamedTuple):
    label: str
    # The game's rules and bots, before the people are seated.
    plan: Plan
    # Whether choosing it answers the game's first question.
    is_an_answer: bool = False
    # Whether five people are to play it as two pairs, with one of them watching.
    is_in_pairs: bool = False


class AnotherGame(TablePage):
    def __init__(self, app: App) -> None:
        super().__init__(app, NextTable(app))
        last = app.gathering.last_match
        played = plan_of(last) if last else self.plan
        others = (entry for game in GAMES if game != played.game for entry in self._of(game))
        self._games = [*others, _Entry(self.words(f"{played.game}-name"), played)]

    def title(self) -> str:
        return self.words("setup-another-game")

    def choices(self) -> Sequence[Choice]:
        app, words = self.app, self.words
        return [
            *map(self._choice, self._entries),
            Choice(words("setup-rules-first"), self._ask_which),
            Choice(words("menu-saves"), lambda: app.stack.push(SavesMenu(app))),
        ]

    def update(self) -> bool:
        for entry in self._entries[self.picker.index or 0 :][:1]:
            preload.start_loading(entry.plan.game, self.words.language)
        return super().update()

    @property
    def _entries(self) -> list[_Entry]:
        """Five people make no teams, so a game that has partners is also listed for two pairs."""
        entries, are_five = [], len(self._players) == _TWO_PAIRS + 1
        for entry in self._games:
            entries.append(entry)
            if are_five and _can_have_teams(entry.plan):
                label = self.words("setup-game-in-pairs", game=entry.label)
                entries.append(entry._replace(label=label, is_in_pairs=True))
        return entries

    def _of(self, game: str) -> list[_Entry]:
        """A game that would first ask for its preset is listed once for each answer instead."""
        words, name = self.words, self.words(f"{game}-name")
        plan = expected_plan(game, self.app.settings.setups, words.language)
        if plan or not ui_of(game).first_question:
            return [_Entry(name, plan or Plan.usual(game))]
        answers = {each: words(f"{game}-answer-{each}") for each in ui_of(game).first_question}
        return [
            _Entry(
                words("setup-game-variant", game=name, variant=answer[:1].lower() + answer[1:]),
                Plan.usual(game, preset),
                is_an_answer=True,
            )
            for preset, answer in answers.items()
        ]

    @property
    def _players(self) -> list[Seat]:
        return self.table.gathering.rota.players()

    def _seated(self, entry: _Entry) -> Plan:
        plan, players = entry.plan, self._players
        if entry.is_in_pairs:
            plan = fitted(plan.with_option("teams", True), players, self.plan.seats)
            return resized(plan, _TWO_PAIRS)[0]
        plan = _with_room_for(plan, len(players))
        if len(players) == 1 < len(self.plan.persons) and players[0].name == self.app.settings.name:
            # Alone, the owner needs no secrecy.
            players = [each if each.is_remote else replace(each, kind="human") for each in players]
        return fitted(plan, players, self.plan.seats)

    def _choice(self, entry: _Entry) -> Choice:
        words, plan, players = self.words, self._seated(entry), self._players
        left_out = _left_out(players, plan)
        bots, hint = len(plan.seats) - len(plan.persons), ""
        if entry.is_an_answer:
            hint = words(f"{plan.game}-preset-{plan.preset}-hint")
        elif len(plan.rulebook.presets) > 1:
            hint = title(words, plan.setup())
        if left_out:
            fit = words.phrase("setup-fits-but", count=len(left_out))
            names = names_in(words, left_out)
            hint = sentences(words("setup-left-out", names=names, count=len(left_out)), hint)
        elif len(players) < 2:
            fit = ""
        elif bots:
            fit = words.phrase("setup-fits-with-bots", count=bots)
        else:
            fit = words.phrase("setup-fits", count=len(players))
            if plan.setup().sides > _TWO_PAIRS and plan.setup().teams:
                fit = words.phrase("setup-fits-no-teams", fit=fit)
        return Choice(entry.label, partial(self._start, entry), fit, hint)

    def _start(self, entry: _Entry) -> None:
        if entry.is_an_answer:
            remember(self.app, entry.plan)
        plan = self._seated(entry)
        for seat in _left_out(self._players, plan):
            if presence := self.table.gathering.company.get(seat.person):
                presence.is_swapped_out = True  # They stay for the next match, even with no device.
        sit_down(self.app, plan, start=True)

    def _ask_which(self) -> None:
        def set_up(entry: _Entry) -> None:
            self.app.stack.push(SetupMenu(self.app, self._seated(entry)))

        choices = [Choice(entry.label, partial(set_up, entry)) for entry in self._entries]
        self.app.stack.push(Question(self.app, self.words("setup-rules-of-which"), choices))


def _left_out(players: Sequence[Seat], plan: Plan) -> list[Seat]:
    return [seat for seat in players if all(seat.name != each.name for each in plan.persons)]


def _can_have_teams(plan: Plan) -> bool:
    preset = plan.rulebook.preset(plan.preset)
    return "teams" in preset.defaults and _TWO_PAIRS in preset.players


def _with_room_for(plan: Plan, people: int) -> Plan:
    """Returns a plan at its own preset if that seats everybody, or at the nearest that does."""
    presets = plan.rulebook.presets
    own = presets.index(plan.rulebook.preset(plan.preset))
    most = min(people, max(preset.players[-1] for preset in presets))
    roomy = (index for index, preset in enumerate(presets) if preset.players[-1] >= most)
    nearest = presets[min(roomy, key=lambda index: abs(index - own))]
    return plan.with_preset(nearest.name, Seat(plan.level))
