"""Asks whoever plays at the computer beside other people how their cards are to stay secret."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from game.gathering.household import Person
from game.interaction.picker import Choice
from game.locales.words import Words, capitalised
from game.scenes.table.remembered import remember_company
from game.table.plan import Plan
from game.table.seats import PERSON_KINDS, Seat, has_phones, people, with_names
from game.ui.app import App
from game.ui.menu import Menu

# The safest answer for somebody who cannot see the screen comes first.
_ANSWERS = ("ears", "eyes", "human")


def with_secrecy_settled(app: App, plan: Plan, then: Callable[[Plan], None]) -> None:
    """Calls `then` with each person at the computer seated as they have chosen, asking if need be.

    Every new match with company passes through here, so it also notes who plays.
    """
    if app.is_under_command:
        then(plan)
        return
    plan = as_chosen(app, plan)
    unasked = [seat for seat in plan.seats if _is_unasked(app, seat)]
    if unasked and shares_the_room(plan) and not plan.shows_hands:
        app.stack.push(SecrecyQuestion(app, plan, unasked, then))
    else:
        remember_company(app, plan)
        then(plan)


def shares_the_room(plan: Plan) -> bool:
    """Returns whether anybody else could see or hear the computer. A guest is elsewhere."""
    return len(people(plan.seats)) > 1 or has_phones(plan.seats)


def as_chosen(app: App, plan: Plan) -> Plan:
    """Returns a plan with those at the computer named, and in company playing as they chose."""

    def seated(seat: Seat) -> Seat:
        is_open_to_all = len(plan.persons) > 1 and seat.kind == "human" and not seat.is_lent
        return replace(seat, kind=_choice_of(app, seat) or seat.kind) if is_open_to_all else seat

    named = zip(plan.seats, with_names(plan.seats, app.words, app.settings.name), strict=True)
    seats = (seated(person) if seat.kind in PERSON_KINDS else seat for seat, person in named)
    return replace(plan, seats=tuple(seats))


def _person_at(app: App, seat: Seat) -> Person | None:
    household = app.household
    return household.with_id(seat.person) if seat.person else household.named(seat.name)


def _choice_of(app: App, seat: Seat) -> str:
    """Returns how a seat's person has chosen to play at the computer, or "" if they have not."""
    person = _person_at(app, seat)
    has_chosen = person and person.has_chosen_secrecy and person.kind in PERSON_KINDS
    return person.kind if person and has_chosen else ""


def _is_unasked(app: App, seat: Seat) -> bool:
    """A seat that is played by ear, by eye or on loan from a phone has had its answer."""
    return seat.kind == "human" and not (seat.is_lent or _choice_of(app, seat))


def _labels(words: Words) -> dict[str, str]:
    return {kind: words.phrase(f"setup-secrecy-{kind}") for kind in _ANSWERS}


def _hints(words: Words) -> dict[str, str]:
    return {kind: words(f"setup-secrecy-{kind}-hint") for kind in _ANSWERS}


class SecrecyQuestion(Menu):
    """One page asks everybody, so that one Enter answers it however many they are."""

    def __init__(
        self, app: App, plan: Plan, unasked: Sequence[Seat], then: Callable[[Plan], None]
    ) -> None:
        super().__init__(app)
        self._plan = plan
        self._then = then
        # Those who share the computer take turns at it, unless they choose otherwise.
        self._answers = dict.fromkeys(unasked, "human")
        self._lineup = self._next_table

    def title(self) -> str:
        first, *others = self._answers
        pieces = self.words.pieces(self._plan.game)
        if others:
            return self.words("setup-secrecy-of-several", pieces=pieces)
        return self.words("setup-secrecy-question", name=first.name, pieces=pieces)

    def text(self) -> str:
        return self.words("setup-secrecy-once")

    def choices(self) -> Sequence[Choice]:
        labels, hints, answers = _labels(self.words), _hints(self.words), self._answers
        if len(answers) == 1:
            return [
                Choice(
                    capitalised(label),
                    partial(self._finish, dict.fromkeys(answers, kind)),
                    hint=hints[kind],
                )
                for kind, label in labels.items()
            ]
        return [
            *(
                self.selector(seat.name, labels, kind, partial(answers.__setitem__, seat), hints)
                for seat, kind in answers.items()
            ),
            Choice(self.words("setup-start"), partial(self._finish, answers)),
        ]

    @property
    def _next_table(self) -> Plan | None:
        gathering = self.app.gathering_if_any
        return gathering.lineup.plan if gathering else None

    def _finish(self, answers: Mapping[Seat, str]) -> None:
        app, plan, latest = self.app, self._plan, self._next_table
        for seat, kind in answers.items():
            person = _person_at(app, seat) or app.household.add(seat.name)
            app.household.change(person.id, kind=kind, has_chosen_secrecy=True)
        if latest and latest != self._lineup:  # Somebody has come or gone meanwhile.
            plan = app.gathering.rota.with_these_people(plan)
        app.stack.pop(partial(with_secrecy_settled, app, plan, self._then))
