"""The pages that set up a table for guests."""

from collections.abc import Callable
from dataclasses import replace

from game.engine.errors import Refusal
from game.engine.view import put
from game.gathering.seating import with_person
from game.interaction.picker import Choice
from game.locales.names import LONGEST_NAME
from game.scenes.menus.games_menu import GamesMenu
from game.scenes.menus.setup_menu import SetupMenu
from game.scenes.menus.those_here import those_here
from game.scenes.people.owner import name_the_owner
from game.scenes.table.room import open_room
from game.table.plan import WITH_GUESTS, Plan, expected_plan, last_plan
from game.table.seats import GUEST, Seat, guests, people
from game.ui.app import App
from game.ui.text_field import TextField


def with_name(app: App, then: Callable[[], None]) -> None:
    """Calls `then`, after asking for the player's name if they have none for the others to use."""

    def named(name: str) -> None:
        name_the_owner(app, name)
        then()

    if app.settings.name:
        then()
    else:
        app.stack.push(TextField(app, app.words("network-ask-name"), "", LONGEST_NAME, named))


def create(app: App) -> None:
    def set_up(game: str) -> None:
        setups = app.settings.setups
        plan = last_plan(game, setups, HostSetup.SUFFIX)
        usual = (expected_plan(game, setups, app.words.language) or Plan.usual(game)).with_guests()
        app.stack.push(HostSetup(app, _with_open_seats(app, plan or usual)))

    with_name(app, lambda: app.stack.push(GamesMenu(app, "network-which-game", set_up)))


def _with_open_seats(app: App, plan: Plan) -> Plan:
    """Returns a plan for whoever is here, with the other people's seats open for guests."""
    own = people(plan.seats)[:1]

    def opened(index: int, seat: Seat) -> Seat:
        if index in own:
            return Seat(seat.kind if seat.name in ("", app.settings.name) else "human")
        return seat if seat.is_bot or (seat.is_remote and not seat.name) else Seat(GUEST)

    plan = replace(plan, seats=tuple(opened(*each) for each in enumerate(plan.seats)))
    for person in those_here(app):
        free = [n for n, seat in enumerate(plan.seats) if seat.is_remote and not seat.name]
        if index := (own if own and person.name in ("", app.settings.name) else free)[:1]:
            plan = replace(plan, seats=put(plan.seats, index[0], person))
        else:
            plan = with_person(plan, person) or plan
    return plan


class HostSetup(SetupMenu):
    SUFFIX = WITH_GUESTS

    def newcomer(self) -> Seat:
        return Seat(GUEST)

    def starts(self) -> list[Choice]:
        return [Choice(self.words("network-open"), self._open)]

    def _open(self) -> None:
        self.table.set(self.plan)
        try:
            if not guests(self.plan.seats):
                raise Refusal("net-no-guests")
            open_room(self.app, self.plan)
        except Refusal as refusal:
            self.changed(self.words.refusal(refusal))
