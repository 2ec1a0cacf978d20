"""Setting a table up: the rules, and who sits where."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.engine.bot import LEVELS
from game.engine.setup import Option
from game.engine.view import put
from game.locales.names import LONGEST_NAME
from game.scenes.games import scene_type
from game.scenes.learning.lessons_menu import play_or_learn
from game.scenes.occasion import ASK, START
from game.scenes.plan import Plan, last_plan
from game.scenes.rules_page import open_rules, title
from game.table.seats import GUEST, PERSON_KINDS, Seat, with_names
from game.ui.app import App
from game.ui.menu import Menu, Question
from game.ui.picker import Choice
from game.ui.text_field import TextField


def with_plan(app: App, game: str, then: Callable[[Plan, bool], None]) -> None:
    """Go on with the last set-up, asking for the preset if there is none yet.

    `then` is told whether it asked.
    """
    plan, presets = last_plan(game, app.settings.setups), scene_type(game).first_question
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
    # What it is remembered under, who may sit at it, and who takes a seat that is added.
    SUFFIX = ""
    kinds: Sequence[str] = (*PERSON_KINDS, *LEVELS)
    newcomer = Seat("normal")

    def __init__(self, app: App, plan: Plan) -> None:
        super().__init__(app)
        self.plan = plan

    def title(self) -> str:
        return title(self.words, self.plan.setup()).rstrip(".")

    def choices(self) -> Sequence[Choice]:
        app, words, plan = self.app, self.words, self.plan
        rulebook = plan.rulebook
        preset = rulebook.preset(plan.preset)
        choices = self.starts()
        if len(rulebook.presets) > 1:
            value = words(f"{plan.game}-preset-{plan.preset}")
            choices.append(Choice(words("setup-preset"), self._pick_preset, value))
        if len(preset.players) > 1:
            choices.append(Choice(words("setup-players"), self._pick_players, str(len(plan.seats))))
        choices += [self._seat_choice(index, seat) for index, seat in enumerate(self._named.seats)]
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
        return [*choices, Choice(words("keys-rules"), partial(open_rules, app, plan.setup()))]

    def starts(self) -> list[Choice]:
        start = partial(sit_down, self.app, start=True)
        return [
            Choice(self.words("setup-start"), partial(self._start, self.plan)),
            *scene_type(self.plan.game).extra_starts(self.app, self._named, start),
        ]

    def revise(self, plan: Plan) -> None:
        self.plan = plan
        remember(self.app, plan, self.SUFFIX)

    @property
    def _named(self) -> Plan:
        return replace(
            self.plan, seats=with_names(self.plan.seats, self.words, self.app.settings.name)
        )

    def _start(self, plan: Plan) -> None:
        remember(self.app, plan)
        sit_down(self.app, plan, start=True)

    def _pick_preset(self) -> None:
        plan = self.plan
        ids = {preset.name: f"{plan.game}-preset-{preset.name}" for preset in plan.rulebook.presets}
        self.pick(
            self.words("setup-preset"),
            {name: self.words(message) for name, message in ids.items()},
            plan.preset,
            lambda preset: self.revise(plan.with_preset(preset, self.newcomer)),
            {name: self.words(f"{message}-hint") for name, message in ids.items()},
        )

    def _pick_players(self) -> None:
        plan = self.plan
        counts = plan.rulebook.preset(plan.preset).players
        self.pick(
            self.words("setup-players"),
            {count: self.words("setup-player-count", count=count) for count in counts},
            len(plan.seats),
            lambda count: self.revise(plan.with_players(count, self.newcomer)),
        )

    def _seat_choice(self, index: int, seat: Seat) -> Choice:
        setup = self.plan.setup()
        team = setup.side_of(index) + 1 if setup.has_partners else 0
        value = self.words(
            "setup-seat-value",
            name=seat.name or self.words("table-you"),
            kind=kind_label(self, seat.kind),
        )
        if seat.kind == GUEST and not seat.name:
            value = kind_label(self, GUEST)
        label = self.words("setup-seat", number=index + 1, team=team)
        return Choice(label, lambda: self.app.stack.push(SeatMenu(self, index)), value)

    def _option_choice(self, option: Option) -> Choice:
        message, value = f"{self.plan.game}-option-{option.name}", self.plan.setup()[option.name]
        label = self.words(message)

        def apply(chosen: int) -> None:
            self.revise(self.plan.with_option(option.name, chosen))

        if option.is_switch:
            return self.switch(label, bool(value), apply, self.words(f"{message}-hint"))
        values = {each: str(each) for each in sorted({*(option.usual or option.allowed), value})}
        return Choice(label, partial(self.pick, label, values, value, apply), str(value))


def kind_label(menu: SetupMenu, kind: str) -> str:
    if menu.plan.rulebook.has_secrets or kind == GUEST:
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
            Choice(words("setup-who"), self._pick_kind, kind_label(self._setup, self._seat.kind)),
            *([] if self._seat.kind == GUEST else naming),  # A guest brings their own.
            Choice(words("setup-done"), self.back),
        ]

    @property
    def _seat(self) -> Seat:
        return self._setup.plan.seats[self._index]

    def _become(self, seat: Seat) -> None:
        plan = self._setup.plan
        self._setup.revise(replace(plan, seats=put(plan.seats, self._index, seat)))

    def _pick_kind(self) -> None:
        words, secrets = self.words, self._setup.plan.rulebook.has_secrets
        # With no secrets and no decisions, all people are alike and so are all bots.
        kinds = [
            kind for kind in self._setup.kinds if secrets or kind in ("human", GUEST, "normal")
        ]
        self.pick(
            words("setup-who"),
            {kind: kind_label(self._setup, kind) for kind in kinds},
            self._seat.kind,
            lambda kind: self._become(replace(self._seat, kind=kind)),
            {kind: words(f"setup-kind-{kind}-hint") for kind in kinds if secrets},
        )

    def _ask_name(self) -> None:
        def named(name: str) -> None:
            self._become(replace(self._seat, name=name))
            self.changed()

        question = self.words("setup-ask-name")
        self.app.stack.push(TextField(self.app, question, self._seat.name, LONGEST_NAME, named))
