"""The page of one seat: who takes it, and how they play."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.engine.levels import LEVELS, TEMPERS
from game.gathering.household import Person
from game.interaction.games import ui_of
from game.interaction.picker import Choice
from game.locales.names import LONGEST_NAME
from game.locales.words import Words, sentences
from game.scenes.menus.next_table import NextTable, TablePage
from game.scenes.people.labels import hints_on_ways, ways_of_playing
from game.scenes.people.new_person import ask_for_new_person
from game.scenes.table.teams import with_bots_named
from game.table.plan import Plan
from game.table.seats import GUEST, PERSON_KINDS, PHONE, STAND_IN_LEVEL, Seat, namesake
from game.ui.app import App
from game.ui.menu import Question
from game.ui.text_field import TextField


def kind_label(words: Words, plan: Plan, kind: str) -> str:
    if plan.rulebook.has_secrets or kind in (GUEST, PHONE):
        return words.phrase(f"setup-kind-{kind}")
    return words.phrase("setup-kind-bot" if kind in LEVELS else "setup-kind-person")


def kind_choice(page: TablePage, index: int) -> Choice:
    """Returns the choice of a bot's level, or of how a person plays."""
    words, plan, seat = page.words, page.plan, page.plan.seats[index]
    apply = partial(page.table.set_kind, index)
    if seat.is_bot:
        levels = {level: kind_label(words, plan, level) for level in _levels(plan, seat)}
        hints = {level: kind_hint(words, plan, level) for level in levels}
        return page.selector(words("setup-level"), levels, seat.kind, apply, hints)
    ways = ways_of_playing(words)
    if not seat.name:  # Only a name lets somebody move between the computer and another device.
        kinds = (PHONE, GUEST) if seat.is_remote else PERSON_KINDS
        ways = {kind: ways[kind] for kind in kinds}
    hints = hints_on_ways(words, plan.game)
    return page.selector(words("people-kind"), ways, seat.kind, apply, hints)


def _levels(plan: Plan, seat: Seat) -> Sequence[str]:
    """With no secrets and no decisions, all bots are alike."""
    return LEVELS if plan.rulebook.has_secrets else [seat.kind if seat.is_bot else STAND_IN_LEVEL]


def kind_hint(words: Words, plan: Plan, kind: str) -> str:
    hint = words(f"setup-kind-{kind}-hint", pieces=words.pieces(plan.game))
    return hint if plan.rulebook.has_secrets else ""


class SeatMenu(TablePage):
    def __init__(self, app: App, table: NextTable, index: int) -> None:
        super().__init__(app, table)
        self._asked_for = index

    def title(self) -> str:
        return self.words("setup-seat", number=self._index + 1, team=0)

    def choices(self) -> Sequence[Choice]:
        words, seat = self.words, self._seat
        is_somebody = not seat.is_bot and (seat.name or not seat.is_remote)
        kind = kind_label(words, self.plan, seat.kind)
        who = (seat.name or words.phrase("table-you")) if is_somebody else kind
        choices = [Choice(words("setup-who"), self._ask_who, who)]
        if seat.is_bot:
            name = with_bots_named(self.app, self.plan).seats[self._index].name
            choices += [*self._temper_choice(), Choice(words("setup-name"), self._ask_name, name)]
        elif is_somebody:
            choices.append(kind_choice(self, self._index))
        return [*choices, Choice(words("setup-done"), self.back)]

    @property
    def _index(self) -> int:
        """The table shrinks if somebody who made it grow leaves again."""
        return min(self._asked_for, len(self.plan.seats) - 1)

    @property
    def _seat(self) -> Seat:
        return self.plan.seats[self._index]

    def _ask_who(self) -> None:
        words, table, plan, seat = self.words, self.table, self.plan, self._seat
        choices: list[Choice] = []
        focus = 0
        for person in table.everybody():
            place = table.place_of(person)
            focus = len(choices) if place == self._index else focus
            hint = "" if place in (None, self._index) else words("setup-changes-seats")
            seat_them = partial(self._fill, partial(self._seat_of, person))
            choices.append(Choice(person.name or words("table-you"), seat_them, hint=hint))
        choices.append(
            Choice(words("people-add"), partial(ask_for_new_person, self.app, self._add))
        )
        for kind in (PHONE, GUEST, *_levels(plan, seat)):
            focus = len(choices) if kind == seat.kind and (seat.is_bot or not seat.name) else focus
            new = replace(seat, kind=kind) if seat.is_bot and kind in LEVELS else Seat(kind)
            fill = partial(self._fill, partial(replace, new))
            choices.append(
                Choice(kind_label(words, plan, kind), fill, hint=kind_hint(words, plan, kind))
            )
        self.app.stack.push(Question(self.app, words("setup-who"), choices, index=focus))

    def _seat_of(self, person: Seat) -> Seat:
        person = self.table.afresh(person)
        place = self.table.place_of(person)
        return person if place is None else self.plan.seats[place]

    def _add(self, person: Person) -> None:
        self._fill(partial(self._seat_of, person.seat()))

    def _fill(self, seat: Callable[[], Seat]) -> None:
        before = self.plan.persons

        def filled() -> None:
            self.table.let_the_unseated_watch(before)
            self.changed()

        self.table.edit(lambda: self.table.with_seat(self._index, seat()), filled)

    def _change_bot(self, name: str | None = None, temper: str = "") -> None:
        if (seat := self._seat).is_bot:  # Somebody may have taken its seat meanwhile.
            name = seat.name if name is None else name
            bot = replace(seat, name=name, temper=temper or seat.temper)
            self.table.set(self.table.with_seat(self._index, bot))

    def _temper_choice(self) -> list[Choice]:
        if not ui_of(self.plan.game).has_tempers:
            return []
        words, apply = self.words, partial(self._change_bot, None)
        names = {temper: words.phrase(f"setup-temper-{temper}") for temper in TEMPERS}
        hints = {temper: words(f"setup-temper-{temper}-hint") for temper in TEMPERS}
        return [self.selector(words("setup-temper"), names, self._seat.temper, apply, hints)]

    def _ask_name(self, objection: str = "") -> None:
        def named(name: str) -> None:
            seats = self.plan.seats
            if other := namesake(name, seats[: self._index] + seats[self._index + 1 :]):
                self._ask_name(self.words("setup-name-taken", name=name, other=other))
            else:
                self._change_bot(name)
                self.changed()

        question = sentences(objection, self.words("setup-ask-name"))
        self.app.stack.push(TextField(self.app, question, self._seat.name, LONGEST_NAME, named))
