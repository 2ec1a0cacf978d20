"""The menu that sets a table up: who plays, and by which rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.audio.cue import Cue
from game.engine.levels import BALANCED, LEVELS
from game.engine.setup import Option
from game.gathering.seating import bot_for
from game.interaction import actions
from game.interaction.actions import Commands
from game.interaction.games import ui_of
from game.interaction.modes.mode import ASK, START
from game.interaction.picker import Choice
from game.interaction.rules_text import facts_of, title
from game.locales.words import sentences
from game.narration.beat import Beat
from game.scenes.menus.lessons_menu import play_or_learn
from game.scenes.menus.next_table import NextTable, TablePage
from game.scenes.menus.seat_menu import SeatMenu, kind_choice, kind_hint, kind_label
from game.scenes.menus.who_plays import WhoPlays, names_in
from game.scenes.table.remembered import remember
from game.scenes.table.rules_page import open_rules
from game.scenes.table.scene import scene_of
from game.scenes.table.teams import is_somebody_missing, team_choices, with_bots_named
from game.table.plan import Plan, expected_plan
from game.table.seats import Seat
from game.ui.app import App
from game.ui.menu import Question

T = TypeVar("T")


def with_plan(app: App, game: str, then: Callable[[Plan, bool], None]) -> None:
    """Calls `then` with the last set-up or the language's, or else asks which preset to play.

    The second argument to `then` says whether the player was asked.
    """
    plan = expected_plan(game, app.settings.setups, app.words.language)
    presets = ui_of(game).first_question
    if plan or not presets:
        then(plan or Plan.usual(game), False)
        return

    def answered(preset: str) -> None:
        remember(app, Plan.usual(game, preset))
        then(Plan.usual(game, preset), True)

    words = app.words
    choices = [
        Choice(
            words(f"{game}-answer-{preset}"),
            partial(answered, preset),
            hint=words(f"{game}-preset-{preset}-hint"),
        )
        for preset in presets
    ]
    app.stack.push(Question(app, words(f"{game}-first-question"), choices))


def sit_down(app: App, plan: Plan, start: bool) -> None:
    play_or_learn(app, plan, START if start else ASK)


class SetupMenu(TablePage):
    # The set-up is remembered under the game's name and this suffix.
    SUFFIX = ""

    def __init__(self, app: App, plan: Plan) -> None:
        # Over a match, this is the table to go back to if the set-up is left.
        self._before = app.gathering.lineup.plan if app.gathering.sitting else None
        super().__init__(app, NextTable(app, partial(remember, app, suffix=self.SUFFIX)))
        self.table.open(plan)
        # Who has just lost their seat to a smaller table. It is said with the new value.
        self._left_out = ""

    def newcomer(self) -> Seat:
        """Returns who takes a seat that is added."""
        return bot_for(self.plan)

    def title(self) -> str:
        return title(self.words, self.plan.setup()).rstrip(".")

    def choices(self) -> Sequence[Choice]:
        words, plan = self.words, self.plan
        rulebook = plan.rulebook
        preset = rulebook.preset(plan.preset)
        who = Choice(
            words("setup-who"),
            lambda: self.app.stack.push(WhoPlays(self.app, self.table)),
            names_in(words, plan.persons),
        )
        choices = [*self.starts(), who, *team_choices(self, plan, self.table.set)]
        if len(rulebook.presets) > 1:
            choices.append(self._preset_choice())
        if len(preset.players) > 1:
            choices.append(self._players_choice())
        named = with_bots_named(self.app, plan).seats
        choices += [self._seat_choice(index, seat) for index, seat in enumerate(named)]
        choices += self._level_choice()
        choices += [
            self._option_choice(option)
            for option in rulebook.options
            if option.name not in preset.fixed
            and (option.name != "teams" or len(plan.seats) in (4, 6))
        ]
        if rulebook.has_secrets:
            choices.append(
                self.switch(
                    words("setup-open-hands", pieces=words.pieces(plan.game)),
                    plan.open_hands,
                    lambda on: self.table.set(replace(self.plan, open_hands=on)),
                    words("setup-open-hands-hint"),
                )
            )
        return [*choices, Choice(words("keys-rules"), self._open_rules)]

    def commands(self) -> Commands:
        return super().commands() | {actions.RULES: self._open_rules}

    def changed(self, news: str = "") -> None:
        left_out, self._left_out = self._left_out, ""
        super().changed(sentences(left_out, news))

    def adjusted(self, hint: str, cue: Cue) -> None:
        left_out, self._left_out = self._left_out, ""
        super().adjusted(sentences(left_out, hint), cue)

    def back(self) -> None:
        if self._before:
            self.table.open(self.app.gathering.rota.with_these_people(self._before))
        super().back()

    def starts(self) -> list[Choice]:
        app, plan = self.app, self.plan
        draws = scene_of(plan.game).extra_starts(app, with_bots_named(app, plan), self._start)
        if is_somebody_missing(app, plan):
            draws = [each._replace(act=self._draw_later) for each in draws]
        return [Choice(self.words("setup-start"), lambda: self._start(self.plan)), *draws]

    def _start(self, plan: Plan) -> None:
        remember(self.app, self.plan)
        sit_down(self.app, plan, start=True)

    def _draw_later(self) -> None:
        self._start(self.plan)
        if self.app.gathering_if_any and self.app.gathering.lineup.is_waiting:
            self.app.announcer.narrate(Beat(self.words("setup-draw-later"), resumes=False))

    def _open_rules(self) -> None:
        open_rules(self.app, self.plan.setup())

    def _resize(self, change: Callable[[T, Seat], None], value: T) -> None:
        before, words = self.plan.persons, self.words
        change(value, self.newcomer())
        if out := [seat for seat in before if seat.person and self.table.place_of(seat) is None]:
            self._left_out = words("setup-left-out", names=names_in(words, out), count=len(out))

    def _preset_choice(self) -> Choice:
        plan = self.plan
        ids = {preset.name: f"{plan.game}-preset-{preset.name}" for preset in plan.rulebook.presets}
        return self.selector(
            self.words("setup-preset"),
            {name: self.words(message) for name, message in ids.items()},
            plan.preset,
            partial(self._resize, self.table.change_preset),
            {name: self.words(f"{message}-hint") for name, message in ids.items()},
        )

    def _players_choice(self) -> Choice:
        plan = self.plan
        counts = plan.rulebook.preset(plan.preset).players
        choice = self.selector(
            self.words("setup-players"),
            {count: self.words("setup-player-count", count=count) for count in counts},
            len(plan.seats),
            partial(self._resize, self.table.resize),
        )
        return choice._replace(value=str(len(plan.seats)))

    def _level_choice(self) -> list[Choice]:
        words, plan = self.words, self.plan
        levels = {seat.kind for seat in plan.seats if seat.is_bot}
        if not (levels and plan.rulebook.has_secrets):
            return []

        def apply(level: str) -> None:
            seats = (replace(seat, kind=level) if seat.is_bot else seat for seat in self.plan.seats)
            self.table.set(replace(self.plan, seats=tuple(seats)))

        choice = self.selector(
            words("setup-level"),
            {level: words.phrase(f"setup-level-{level}") for level in LEVELS},
            levels.pop() if len(levels) == 1 else words.phrase("setup-level-mixed"),
            apply,
            {level: kind_hint(words, self.plan, level) for level in LEVELS},
        )
        return [choice]

    def _seat_choice(self, index: int, seat: Seat) -> Choice:
        setup = self.plan.setup()
        team = setup.side_of(index) + 1 if setup.has_partners else 0
        kind = kind_label(self.words, self.plan, seat.kind)
        value = self.words("setup-seat-value", name=seat.name or self.words("table-you"), kind=kind)
        if seat.is_bot and seat.temper != BALANCED:
            temper = self.words.phrase(f"setup-temper-{seat.temper}")
            value = self.words.listing([value, temper], "plain")
        if seat.is_remote and not seat.name:
            value = kind
        label = self.words("setup-seat", number=index + 1, team=team)
        return kind_choice(self, index)._replace(
            label=label,
            act=lambda: self.app.stack.push(SeatMenu(self.app, self.table, index)),
            value=value,
        )

    def _option_choice(self, option: Option) -> Choice:
        message, setup = f"{self.plan.game}-option-{option.name}", self.plan.setup()
        label, value = self.words(message, **facts_of(self.words, setup)), setup[option.name]

        def apply(chosen: int) -> None:
            self.table.set(self.plan.with_option(option.name, chosen))

        if option.is_switch:
            return self.switch(label, bool(value), apply, self.words(f"{message}-hint"))
        values = {each: str(each) for each in sorted({*(option.usual or option.allowed), value})}
        return self.selector(label, values, value, apply)
