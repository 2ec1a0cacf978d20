"""The household's list, in which the next match's players are ticked."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.art.portraits import Portrait
from game.art.svg import svg
from game.audio.cue import Cue
from game.gathering.household import Person
from game.gathering.seating import fitted, with_seats
from game.interaction.picker import Choice
from game.interaction.players import portrait_of
from game.locales.words import Words, sentences
from game.scenes.menus.next_table import NextTable, TablePage
from game.scenes.menus.seat_menu import kind_choice
from game.scenes.people.labels import distinct_name, ways_of_playing
from game.scenes.people.new_person import ask_for_new_person
from game.scenes.people.owner import with_own_name
from game.scenes.table.phone_links import invite_phones
from game.scenes.table.remembered import last_time
from game.scenes.table.teams import called, team_choices
from game.table.plan import Plan
from game.table.seats import Seat, Seats, people
from game.ui.app import App
from game.ui.canvas import LEFT, Canvas
from game.ui.layout import centred, columns
from game.ui.lists import draw_list
from game.ui.pieces import draw_picture

_MARK = 60


def names_in(words: Words, seats: Sequence[Seat]) -> str:
    if not seats:
        return words.phrase("setup-nobody")
    return words.listing(called(words, seat) for seat in seats)


class WhoPlays(TablePage):
    def __init__(self, app: App, table: NextTable) -> None:
        super().__init__(app, table)
        last = last_time(app, self.plan.game)
        # It is decided now, so that the list does not shift as people are ticked.
        self._last = last if last and self._would_change(last) else None
        # Each person's face, and whether they play, by their row.
        self._marks: dict[int, tuple[Portrait, bool]] = {}

    def title(self) -> str:
        return self.words("setup-who")

    def choices(self) -> Sequence[Choice]:
        app, words, choices = self.app, self.words, []
        if last := self._last:
            names = names_in(words, [each for each in self._as_today(last) if not each.is_bot])
            choices.append(Choice(words("setup-last-time"), partial(self._seat_again, last), names))
        self._marks = {}
        for seat in self.table.everybody():
            person = app.household.with_id(seat.person) if seat.name else None
            face = portrait_of(person or Person(("",), ""))
            self._marks[len(choices)] = face, self.table.place_of(seat) is not None
            name = distinct_name(words, app.household, person) if person else words("table-you")
            choices.append(Choice(name, partial(self._toggle, seat), self._state_of(seat)))
        ways = Choice(words("setup-ways"), lambda: app.stack.push(WaysMenu(app, self.table)))
        return [
            *choices,
            Choice(words("people-add"), partial(ask_for_new_person, app, self._add)),
            Choice(words("setup-invite"), self._invite),
            *[ways] * any(seat.name for seat in self.plan.persons),
            *team_choices(self, self.plan, self.table.set),
            Choice(words("setup-done"), self.back),
        ]

    def shown_text(self) -> str:
        return self.words("setup-who-hint")

    def draw_choices(self, canvas: Canvas, area: FRect) -> None:
        strip, area = canvas.cut_start(area, 2 * _MARK)
        height = max(_MARK, canvas.line(24) + 24)
        for rect, index, _ in draw_list(canvas, area, self.picker, height, 24, LEFT):
            if index in self._marks:
                beside, side = FRect(strip.x, rect.y, strip.w, rect.h), min(_MARK, rect.h)
                box, face = (centred(each, side, side) for each in columns(beside, 2, 0))
                _draw_tick_box(canvas, box, self._marks[index][1])
                draw_picture(canvas, self._marks[index][0], face)
                canvas.hotspot(beside, partial(self.picker.activate, index))

    def _state_of(self, person: Seat) -> str:
        words, presence = self.words, self.table.gathering.company.get(person.person)
        if (place := self.table.place_of(person)) is None:
            is_watching = presence and presence.has_come
            return words.phrase("setup-watches" if is_watching else "setup-plays-not")
        way = ways_of_playing(words)[self.plan.seats[place].kind]
        is_expected = presence and presence.is_expected
        return words.phrase("setup-expected" if is_expected else "setup-plays", way=way)

    def _toggle(self, person: Seat) -> None:
        if (place := self.table.place_of(person)) is None:
            self._tick(person)
        else:
            self.table.leave_out(place)
            self._say_change()

    def _tick(self, person: Seat) -> None:
        table = self.table
        if table.with_them(person) is None:
            self.refresh()
            self.reply(self.words("setup-table-full", high=len(self.plan.seats)), Cue("edge"))
        else:
            table.edit(lambda: table.with_them(person) or table.plan, self._say_change)

    def _add(self, person: Person) -> None:
        self.refresh()
        ids = [seat.person for seat in self.table.everybody()]
        self.picker.focus(bool(self._last) + (ids.index(person.id) if person.id in ids else 0))
        self._tick(person.seat())

    def _say_change(self) -> None:
        self.refresh()
        bots = self.words("setup-bots", count=len(self.plan.seats) - len(self.plan.persons))
        self.reply(sentences(self.picker.line(self.words), bots), Cue("choose"))

    def _invite(self) -> None:
        seats, invite = self.plan.seats, partial(invite_phones, self.app)
        if all(seats[index].name for index in people(seats)):
            invite()
        else:
            with_own_name(self.app, invite)

    # Those of last time.

    def _as_today(self, last: Plan) -> Seats:
        """Returns a table's seats with its people as they are now. The removed leave a bot."""
        household, seats = self.app.household, []
        for index, seat in enumerate(last.seats):
            person = household.meant_by(seat.person, seat.name) if seat.name else None
            if not seat.name and [index] == people(last.seats)[:1]:
                seat = replace(self.table.own_seat(), kind=seat.kind)
            elif person and not seat.is_bot:
                seat = self.table.seat_for(person.id)
                if person.is_removed or seat in seats:
                    seat = Seat(last.level)
            seats.append(seat)
        return tuple(seats)

    def _would_change(self, last: Plan) -> bool:
        names = sorted(seat.name for seat in self._as_today(last) if not seat.is_bot)
        return len(names) > 1 and names != sorted(seat.name for seat in self.plan.persons)

    def _seat_again(self, last: Plan) -> None:
        def change() -> Plan:
            plan, seats = self.plan, self._as_today(last)
            if last.game == plan.game and len(seats) in plan.rulebook.preset(plan.preset).players:
                return with_seats(plan, seats)
            return fitted(plan, [seat for seat in seats if not seat.is_bot], seats)

        def seated() -> None:
            self.table.let_the_unseated_watch(before)
            self._say_change()

        before = self.plan.persons
        self.table.edit(change, seated)


def _draw_tick_box(canvas: Canvas, rect: FRect, is_ticked: bool) -> None:
    theme, box = canvas.theme, rect.inflate(-rect.w / 4, -rect.h / 4)
    canvas.panel(box, theme.accent if is_ticked else theme.button, theme.ink, radius=6)
    if is_ticked:
        tick = f'<path d="M2 5.2L4.2 7.5L8 2.8" fill="none" stroke="{theme.dark_ink}"/>'
        canvas.picture(svg(10, 10, tick), box)


class WaysMenu(TablePage):
    def title(self) -> str:
        return self.words("setup-ways")

    def choices(self) -> Sequence[Choice]:
        return [
            *(
                kind_choice(self, index)._replace(label=seat.name)
                for index, seat in enumerate(self.plan.seats)
                if seat.name and not seat.is_bot
            ),
            Choice(self.words("setup-done"), self.back),
        ]
