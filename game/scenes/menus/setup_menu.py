"""The menus that set a table up: its rules, and who sits where."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.engine.levels import BALANCED, LEVELS, TEMPERS
from game.engine.setup import Option
from game.engine.view import put
from game.interaction import actions
from game.interaction.actions import Commands
from game.interaction.games import ui_of
from game.interaction.modes.mode import ASK, START
from game.interaction.picker import Choice
from game.interaction.rules_text import facts_of, title
from game.locales.names import LONGEST_NAME
from game.locales.words import sentences
from game.scenes.menus.lessons_menu import play_or_learn
from game.scenes.table.rules_page import open_rules
from game.scenes.table.scene import scene_of
from game.table.plan import Plan, expected_plan
from game.table.seats import GUEST, PERSON_KINDS, PHONE, Seat, namesake, told_apart, with_names
from game.ui.app import App
from game.ui.menu import Menu, Question
from game.ui.text_field import TextField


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


def remember(app: App, plan: Plan, suffix: str = "") -> None:
    app.change(setups={**app.settings.setups, plan.game + suffix: plan.to_json()})


def sit_down(app: App, plan: Plan, start: bool) -> None:
    play_or_learn(app, plan, START if start else ASK)


class SetupMenu(Menu):
    # The set-up is remembered under the game's name and this suffix.
    SUFFIX = ""
    # The kinds of player that a seat may have.
    kinds: Sequence[str] = (*PERSON_KINDS, *LEVELS, PHONE)
    # Who takes a seat that is added.
    newcomer = Seat("normal")

    def __init__(self, app: App, plan: Plan) -> None:
        super().__init__(app)
        self.plan = plan
        # This keeps the seats that a smaller table drops, so that they return if it grows again.
        self._every_seat = plan.seats

    def title(self) -> str:
        return title(self.words, self.plan.setup()).rstrip(".")

    def choices(self) -> Sequence[Choice]:
        words, plan = self.words, self.plan
        rulebook = plan.rulebook
        preset = rulebook.preset(plan.preset)
        choices = self.starts()
        if len(rulebook.presets) > 1:
            choices.append(self._preset_choice())
        if len(preset.players) > 1:
            choices.append(self._players_choice())
        choices += [
            self._seat_choice(index, seat) for index, seat in enumerate(self._plan_with_names.seats)
        ]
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
                    words("setup-open-hands"),
                    plan.open_hands,
                    lambda on: self.revise(replace(self.plan, open_hands=on)),
                    words("setup-open-hands-hint"),
                )
            )
        return [*choices, Choice(words("keys-rules"), self._open_rules)]

    def commands(self) -> Commands:
        return super().commands() | {actions.RULES: self._open_rules}

    def starts(self) -> list[Choice]:
        start = partial(sit_down, self.app, start=True)
        return [
            Choice(self.words("setup-start"), partial(self._start, self.plan)),
            *scene_of(self.plan.game).extra_starts(self.app, self._plan_with_names, start),
        ]

    def revise(self, plan: Plan) -> None:
        self.plan = plan
        self._every_seat = (*plan.seats, *self._every_seat[len(plan.seats) :])
        remember(self.app, plan, self.SUFFIX)

    def reseat(self, index: int, seat: Seat) -> None:
        self.revise(replace(self.plan, seats=put(self.plan.seats, index, seat)))

    def kind_choice(self, index: int, shown_in: Menu) -> Choice:
        words, secrets, seat = self.words, self.plan.rulebook.has_secrets, self.plan.seats[index]
        # With no secrets and no decisions, all people are alike and so are all bots.
        kinds = [
            each for each in self.kinds if secrets or each in ("human", GUEST, "normal", PHONE)
        ]
        choice = shown_in.selector(
            words("setup-who"),
            {kind: kind_label(self, kind) for kind in kinds},
            seat.kind,
            lambda kind: self.reseat(index, replace(seat, kind=kind)),
            {kind: words(f"setup-kind-{kind}-hint") for kind in kinds if secrets},
        )
        return choice._replace(value=kind_label(self, seat.kind))

    @property
    def _plan_with_names(self) -> Plan:
        return replace(
            self.plan, seats=with_names(self.plan.seats, self.words, self.app.settings.name)
        )

    def _start(self, plan: Plan) -> None:
        remember(self.app, plan)
        sit_down(self.app, plan, start=True)

    def _open_rules(self) -> None:
        open_rules(self.app, self.plan.setup())

    def _resize(self, plan: Plan) -> None:
        seats = (*self._every_seat, *plan.seats[len(self._every_seat) :])
        self.revise(replace(plan, seats=told_apart(seats[: len(plan.seats)])))

    def _preset_choice(self) -> Choice:
        plan = self.plan
        ids = {preset.name: f"{plan.game}-preset-{preset.name}" for preset in plan.rulebook.presets}
        return self.selector(
            self.words("setup-preset"),
            {name: self.words(message) for name, message in ids.items()},
            plan.preset,
            lambda preset: self._resize(plan.with_preset(preset, self.newcomer)),
            {name: self.words(f"{message}-hint") for name, message in ids.items()},
        )

    def _players_choice(self) -> Choice:
        plan = self.plan
        counts = plan.rulebook.preset(plan.preset).players
        choice = self.selector(
            self.words("setup-players"),
            {count: self.words("setup-player-count", count=count) for count in counts},
            len(plan.seats),
            lambda count: self._resize(plan.with_players(count, self.newcomer)),
        )
        return choice._replace(value=str(len(plan.seats)))

    def _level_choice(self) -> list[Choice]:
        words, plan = self.words, self.plan
        levels = {seat.kind for seat in plan.seats if seat.is_bot}
        if not (levels and plan.rulebook.has_secrets):
            return []

        def apply(level: str) -> None:
            seats = (replace(seat, kind=level) if seat.is_bot else seat for seat in plan.seats)
            self.revise(replace(plan, seats=tuple(seats)))

        choice = self.selector(
            words("setup-level"),
            {level: words.phrase(f"setup-level-{level}") for level in LEVELS},
            levels.pop() if len(levels) == 1 else words.phrase("setup-level-mixed"),
            apply,
            {level: words(f"setup-kind-{level}-hint") for level in LEVELS},
        )
        return [choice]

    def _seat_choice(self, index: int, seat: Seat) -> Choice:
        setup = self.plan.setup()
        team = setup.side_of(index) + 1 if setup.has_partners else 0
        value = self.words(
            "setup-seat-value",
            name=seat.name or self.words("table-you"),
            kind=kind_label(self, seat.kind),
        )
        if seat.is_bot and seat.temper != BALANCED:
            temper = self.words.phrase(f"setup-temper-{seat.temper}")
            value = self.words.listing([value, temper], "plain")
        if seat.kind == GUEST and not seat.name:
            value = kind_label(self, GUEST)
        label = self.words("setup-seat", number=index + 1, team=team)
        return self.kind_choice(index, self)._replace(
            label=label, act=lambda: self.app.stack.push(SeatMenu(self, index)), value=value
        )

    def _option_choice(self, option: Option) -> Choice:
        message, setup = f"{self.plan.game}-option-{option.name}", self.plan.setup()
        label, value = self.words(message, **facts_of(self.words, setup)), setup[option.name]

        def apply(chosen: int) -> None:
            self.revise(self.plan.with_option(option.name, chosen))

        if option.is_switch:
            return self.switch(label, bool(value), apply, self.words(f"{message}-hint"))
        values = {each: str(each) for each in sorted({*(option.usual or option.allowed), value})}
        return self.selector(label, values, value, apply)


def kind_label(menu: SetupMenu, kind: str) -> str:
    if menu.plan.rulebook.has_secrets or kind in (GUEST, PHONE):
        return menu.words.phrase(f"setup-kind-{kind}")
    return menu.words.phrase("setup-kind-bot" if kind in LEVELS else "setup-kind-person")


class SeatMenu(Menu):
    def __init__(self, setup: SetupMenu, index: int) -> None:
        super().__init__(setup.app)
        self._setup = setup
        self._index = index

    def title(self) -> str:
        return self.words("setup-seat", number=self._index + 1, team=0)

    def choices(self) -> Sequence[Choice]:
        words, seats = self.words, self._setup.plan.seats
        name = with_names(seats, words, self.app.settings.name)[self._index].name
        naming = [Choice(words("setup-name"), self._ask_name, name or words("table-you"))]
        return [
            self._setup.kind_choice(self._index, self),
            *self._temper_choice(),
            *([] if self._seat.kind == GUEST else naming),  # A guest brings their own name.
            Choice(words("setup-done"), self.back),
        ]

    @property
    def _seat(self) -> Seat:
        return self._setup.plan.seats[self._index]

    def _set_seat(self, seat: Seat) -> None:
        self._setup.reseat(self._index, seat)

    def _temper_choice(self) -> list[Choice]:
        words, seat, label = self.words, self._seat, self.words("setup-temper")
        if not (seat.is_bot and ui_of(self._setup.plan.game).has_tempers):
            return []
        names = {temper: words.phrase(f"setup-temper-{temper}") for temper in TEMPERS}
        hints = {temper: words(f"setup-temper-{temper}-hint") for temper in TEMPERS}

        def apply(temper: str) -> None:
            self._set_seat(replace(seat, temper=temper))

        return [self.selector(label, names, seat.temper, apply, hints)]

    def _ask_name(self, objection: str = "") -> None:
        def named(name: str) -> None:
            seats = self._setup.plan.seats
            if other := namesake(name, seats[: self._index] + seats[self._index + 1 :]):
                self._ask_name(self.words("setup-name-taken", name=name, other=other))
            else:
                self._set_seat(replace(self._seat, name=name))
                self.changed()

        question = sentences(objection, self.words("setup-ask-name"))
        self.app.stack.push(TextField(self.app, question, self._seat.name, LONGEST_NAME, named))
