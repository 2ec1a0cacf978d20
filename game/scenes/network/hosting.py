"""Creating a table: its set-up, and the room in which its guests gather."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.errors import Refusal
from game.locales.names import LONGEST_NAME
from game.locales.words import sentences
from game.net.host import Host
from game.net.invitation import Invitation
from game.net.roll import FREE
from game.registry import GAMES
from game.scenes.friendly import Friendly
from game.scenes.games import open_table
from game.scenes.network.company_news import Usher, count_of, name_at, seat_lines
from game.scenes.network.hosted import Hosted, nick_of, way_in
from game.scenes.occasion import START
from game.scenes.plan import WITH_GUESTS, Plan, last_plan
from game.scenes.rules_page import title
from game.scenes.setup_menu import SetupMenu
from game.table.seats import GUEST, KINDS, STAND_IN_LEVEL, Seat, guests, with_names
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import centred, cut_bottom
from game.ui.menu import Menu, Question, confirm
from game.ui.picker import Choice
from game.ui.text_field import TextField


def with_name(app: App, then: Callable[[], None]) -> None:
    """Others will need something to call the player."""

    def named(name: str) -> None:
        app.change(name=name)
        then()

    if app.settings.name:
        then()
    else:
        app.stack.push(TextField(app, app.words("network-ask-name"), "", LONGEST_NAME, named))


def create(app: App) -> None:
    def set_up(game: str) -> None:
        setups = app.settings.setups
        plan = last_plan(game, setups, HostSetup.SUFFIX)
        usual = (last_plan(game, setups) or Plan.usual(game)).with_guests()
        app.stack.push(HostSetup(app, plan or usual))

    choices = [Choice(app.words(f"{game}-name"), partial(set_up, game)) for game in GAMES]
    with_name(app, lambda: app.stack.push(Question(app, app.words("network-which-game"), choices)))


def open_room(
    app: App, plan: Plan, invitation: Invitation, first: int = 0, seed: int | None = None
) -> None:
    """Raises Refusal if the table cannot be opened."""
    if not guests(plan.seats):
        raise Refusal("net-no-guests")
    # The bots are named at the start, so that they take no guest's name.
    named = zip(plan.seats, with_names(plan.seats, app.words, app.settings.name), strict=True)
    plan = replace(plan, seats=tuple(seat if seat.is_bot else person for seat, person in named))
    nick = nick_of(app, plan.seats)
    host = Host(invitation, plan.setup(first), plan.seats, plan.shows_hands, nick, app.wake)
    app.stack.clear()
    app.connection = host
    app.stack.push(Room(app, host, plan, seed))


class HostSetup(SetupMenu):
    SUFFIX = WITH_GUESTS
    kinds = KINDS
    newcomer = Seat(GUEST)

    def starts(self) -> list[Choice]:
        return [Choice(self.words("network-open"), self._open)]

    def _open(self) -> None:
        self.revise(self.plan)
        try:
            open_room(self.app, self.plan, Invitation(self.app.bind))
        except Refusal as refusal:
            self.changed(self.words.refusal(refusal))


class Room(Menu):
    def __init__(self, app: App, host: Host, plan: Plan, seed: int | None) -> None:
        super().__init__(app)
        self.picker.counts = False  # "2 de 4" is how full the table is.
        self._host = host
        self._plan = plan
        self._seed = seed
        self._usher = Usher(app, host.roll)
        self._told_of_hiding = False

    def title(self) -> str:
        return self.words("network-room")

    def text(self) -> str:
        return sentences(title(self.words, self._host.setup), way_in(self.app, self._host))

    def choices(self) -> Sequence[Choice]:
        app, words, host = self.app, self.words, self._host
        lines = seat_lines(app, host.roll, host.setup.has_partners)
        return [
            Choice(words("setup-start"), self._start, count_of(app, host.roll), self._filling()),
            Choice(words("network-way-in"), lambda: self.reply(way_in(app, host))),
            *(Choice(label, partial(self._ask, n), who) for n, (label, who) in enumerate(lines)),
        ]

    def update(self) -> bool:
        if self._host.is_hidden and not self._told_of_hiding:
            self._told_of_hiding = True
            self.app.notify(self.words("network-hidden"))
        if changed := self._usher.announce(self._host.roll):
            self.refresh()
        return changed

    def update_covered(self) -> bool:
        return self.update()

    def back(self) -> None:
        confirm(self.app, self.words("network-close-question"), self.app.go_home)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        code, area = cut_bottom(area, 90)
        super().draw(canvas, area)
        code = centred(code, 520, code.h)
        ink = canvas.plate(code, lit=True)
        label = self.words("network-code", code=" ".join(self._host.invitation.code))
        canvas.text(label, code.inflate(-24, -10), 52, ink, bold=True)

    def _filling(self) -> str:
        has_room = any(state == FREE for _, state in self._host.roll)
        return self.words("network-bots-fill") if has_room else ""

    def _ask(self, index: int) -> None:
        seat, state = self._host.roll[index]
        if seat.kind != GUEST or state == FREE:
            self.changed()
            return

        def remove() -> None:
            self._host.free(index)
            self.returned()

        question = self.words("network-remove-question", name=name_at(self.app, index, seat.name))
        confirm(self.app, question, remove)

    def _start(self) -> None:
        app, host = self.app, self._host
        seats = tuple(Seat(STAND_IN_LEVEL) if state == FREE else seat for seat, state in host.roll)
        plan = replace(self._plan, seats=seats)
        sitting = plan.sitting(self.words, app.settings.name, host.setup.first, self._seed)
        if guests(seats):
            open_table(Hosted(app, host, sitting, START))
        else:  # Nobody came, so there is no reason to go on listening.
            app.hang_up()
            open_table(Friendly(app, sitting, START))
