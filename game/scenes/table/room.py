"""Starts a match, after the waiting room if any of its phones or guests have yet to come."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.errors import Refusal
from game.gathering.invitation import Invitation
from game.gathering.presence import Presence
from game.gathering.roster import FREE
from game.gathering.seating import bot_for
from game.interaction.modes.local import LocalMode
from game.interaction.modes.mode import START
from game.interaction.modes.news import count_of, name_at, seat_lines, way_in
from game.interaction.modes.swaps import swap_choices
from game.interaction.phones import spoken_way_in
from game.interaction.picker import Choice
from game.interaction.rules_text import title
from game.locales.words import sentences
from game.narration.beat import Beat
from game.scenes.table import phone_links
from game.scenes.table.doors import open_doors
from game.scenes.table.firewall import firewall_choices
from game.scenes.table.scene import open_table, scene_of
from game.scenes.table.secrecy import with_secrecy_settled
from game.scenes.table.teams import team_choices, with_bots_named
from game.table.plan import Plan
from game.table.seats import GUEST, PHONE, Seat, with_names
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import centred, cut_bottom
from game.ui.menu import Menu, ask, confirm
from game.ui.way_in import draw_way_in

# If nobody has come after this long, the room points to the troubleshooting pages.
_PATIENCE_SECONDS = 60
# Above this text size the QR code leaves no room for the introduction, which the caption still has.
_LARGEST_WITH_CODE = 125


def sit_down_to(
    app: App, plan: Plan, opens: str, first: int = 0, seed: int | None = None, news: str = ""
) -> None:
    """Opens the plan's table, or first the waiting room. `news` is said before its title."""
    if any(seat.is_remote or seat.is_lent for seat in plan.seats):
        try:
            plan = _set_table(app, plan, None)
        except Refusal as refusal:
            app.go_home_after(app.words.refusal(refusal))
            return
    if any(_is_awaited(app, seat) for seat in plan.seats if seat.is_remote):
        _show_room(app, first, seed)
    else:
        _start(app, plan, opens, first, seed, news)


def open_room(
    app: App, plan: Plan, wanted: Invitation | None = None, first: int = 0, seed: int | None = None
) -> None:
    """Opens the waiting room even if everybody has come. Raises Refusal if it cannot listen."""
    _set_table(app, plan, wanted)
    _show_room(app, first, seed)


def _is_awaited(app: App, seat: Seat) -> bool:
    """Returns whether to wait for a seat's device. Nobody whom the last match did without is."""
    if (presence := app.gathering.company.get(seat.person)) is None:
        return True
    return presence.is_expected and not (
        presence.away or app.gathering.rota.has_just_played(presence)
    )


def _set_table(app: App, plan: Plan, wanted: Invitation | None) -> Plan:
    # Bots are named at the start, so that they take no name that somebody brings.
    named = zip(plan.seats, with_names(plan.seats, app.words, app.settings.name), strict=True)
    seats = tuple(seat if seat.is_bot else person for seat, person in named)
    is_first = not app.gathering.listeners
    plan = app.gathering.set_table(replace(plan, seats=seats), app.is_under_command and is_first)
    try:
        open_doors(app, plan.seats, wanted)
    except Refusal:
        if is_first:
            app.close_doors()
        raise
    return plan


def _show_room(app: App, first: int, seed: int | None) -> None:
    app.stack.clear()
    app.stack.push(Room(app, first, seed))


def _start(app: App, plan: Plan, opens: str, first: int, seed: int | None, news: str = "") -> None:
    def deal(plan: Plan) -> None:
        seated = plan.seated_match(app.words, app.settings.name, first % len(plan.seats), seed)
        mode = LocalMode(app, seated, opens)
        mode.news = news and sentences(news, mode.title())
        open_table(app, mode)

    with_secrecy_settled(app, plan, deal)


class Room(Menu):
    def __init__(self, app: App, first: int, seed: int | None) -> None:
        super().__init__(app)
        self.picker.counts = False  # "2 de 4" is how full the table is.
        self._gathering = app.gathering
        self._first = first
        self._seed = seed
        self._changes = self._gathering.changes
        self._advise_at: float | None = app.announcer.clock() + _PATIENCE_SECONDS
        self._has_moved = app.phones is not None and app.phones.take_move()
        self._gathering.lineup.is_waiting = True

    def leave(self) -> None:
        self._gathering.lineup.is_waiting = False

    def title(self) -> str:
        return self.words("network-room")

    def text(self) -> str:
        phones = self.app.phones
        return sentences(self._introduction(), spoken_way_in(self.words, phones) if phones else "")

    def shown_text(self) -> str:
        has_room = not self.app.phones or self.app.settings.text_size <= _LARGEST_WITH_CODE
        return self._introduction() if has_room else ""

    def choices(self) -> Sequence[Choice]:
        app, words, roster = self.app, self.words, self._gathering.roster
        lines = seat_lines(app, roster, self._plan.setup().has_partners)
        filled = self._filled
        repeat = Choice(words("network-way-in"), lambda: self.reply(self._way_in()))
        return [
            Choice(
                words("setup-start"),
                self._start_as_it_stands,
                count_of(app, roster),
                self._filling(),
            ),
            *[repeat] * bool(app.host),
            *(phone_links.link_choices(self, app.phones) if app.phones else ()),
            *firewall_choices(app),
            *(Choice(label, partial(self._ask, n), who) for n, (label, who) in enumerate(lines)),
            *swap_choices(app, partial(ask, app)),
            *team_choices(self, self._plan, self._gathering.set_table),
            *scene_of(filled.game).extra_starts(app, with_bots_named(app, filled), self._start),
        ]

    def update(self) -> bool:
        announcer = self.app.announcer
        if self._advise_at is not None and announcer.clock() >= self._advise_at:
            self._advise_at = None
            if advice := self._advice():
                announcer.narrate(Beat(advice))
        before, self._changes = self._changes, self._gathering.changes
        if before != self._changes:
            self.refresh()
        return before != self._changes

    def back(self) -> None:
        def close() -> None:
            self.app.end_gathering()
            self.app.go_home()

        question = self.words("network-close-question")
        confirm(self.app, question, close, is_grave=bool(self._gathering.visitors))

    def draw(self, canvas: Canvas, area: FRect) -> None:
        if self.app.phones:
            area = draw_way_in(canvas, area, self.app)
        elif self.app.host:
            code, area = cut_bottom(area, 90)
            code = centred(code, 520, code.h)
            ink = canvas.plate(code, lit=True)
            # Plain spaces would let a right-to-left language turn the digits round.
            label = self.words("network-code", code="\u00a0".join(self._gathering.code))
            canvas.text(label, code.inflate(-24, -10), 52, ink, bold=True)
        super().draw(canvas, area)

    @property
    def _plan(self) -> Plan:
        assert self._gathering.lineup.plan is not None
        return self._gathering.lineup.plan

    @property
    def _filled(self) -> Plan:
        """The table with a bot in place of each guest who has not come."""
        seats = tuple(
            bot_for(self._plan) if state == FREE and seat.kind == GUEST else seat
            for seat, state in self._gathering.roster
        )
        return replace(self._plan, seats=seats)

    def _advice(self) -> str:
        """Returns where to look for help, if those who are awaited may be unable to get in."""
        if firewall_choices(self.app):
            return self.words("network-firewall-advice", phones=int(bool(self.app.phones)))
        has_a_phone = any(each.kind == PHONE for each in self._gathering.visitors)
        return self.words("phone-nobody-yet") if self.app.phones and not has_a_phone else ""

    def _introduction(self) -> str:
        advice = "gathering-moved" if self._has_moved else "phone-aim-camera"
        camera = self.words(advice) if self.app.phones else ""
        return sentences(title(self.words, self._plan.setup()), self._way_in(), camera)

    def _way_in(self) -> str:
        host = self.app.host
        return way_in(self.app, host.addresses, self._gathering.code) if host else ""

    def _filling(self) -> str:
        """Returns who has not come, and what becomes of their seats."""
        words, free = self.words, [seat for seat, state in self._gathering.roster if state == FREE]
        kinds, names = {seat.kind for seat in free}, [words.person(s.name) for s in free if s.name]
        return sentences(
            words("gathering-missing", names=words.listing(names), count=len(names))
            if names
            else "",
            words("network-bots-fill") if GUEST in kinds else "",
            words("phone-may-come-later") if PHONE in kinds else "",
        )

    def _ask(self, index: int) -> None:
        """Offers to send away the device that has a seat."""
        presence = self._gathering.presence_at(index)
        if presence and presence.has_come:
            name = name_at(self.app, index, self._plan.seats[index].name)
            question = self.words("network-remove-question", name=name)
            confirm(self.app, question, partial(self._remove, presence))
        else:
            self.changed()

    def _remove(self, presence: Presence) -> None:
        self._gathering.reception.remove(presence)
        self.returned()

    def _start_as_it_stands(self) -> None:
        self._start(self._filled)

    def _start(self, plan: Plan) -> None:
        app = self.app
        if not (app.phones or self._gathering.visitors):  # No guest came, so none is listened for.
            app.close_doors()
        _start(app, plan, START, self._first, self._seed)
