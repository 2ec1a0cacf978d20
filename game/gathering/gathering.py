"""An afternoon at one table: who is here, who plays next, and what they are told of each other."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Protocol

from game.engine.view import put
from game.gathering.address import Address
from game.gathering.company import Company
from game.gathering.household import Household
from game.gathering.invitation import Invitation
from game.gathering.lineup import Lineup
from game.gathering.news import News, What
from game.gathering.presence import MISSING, STEPPED_OUT, Presence
from game.gathering.reception import Reception
from game.gathering.remarks import Remark, Remarks
from game.gathering.roster import AWAY, FREE, HERE, STAND_IN, Place, Roster, taken
from game.gathering.rota import Rota
from game.gathering.seating import plan_of, with_seats
from game.gathering.sitting import Sitting
from game.gathering.take_back import TakeBack
from game.locales.words import Words
from game.table.plan import Plan
from game.table.seated import SeatedMatch
from game.table.seats import GUEST, PERSON_KINDS, PHONE, Seat, Seats, guests, has_phones


class Listener(Protocol):
    """A link for devices of one kind. It carries their messages, and decides nothing."""

    invitation: Invitation

    @property
    def addresses(self) -> list[Address]: ...
    @property
    def is_working(self) -> bool: ...
    def receive(self) -> bool: ...
    def send(self) -> None: ...
    def close(self) -> None: ...

    def tell(self, news: News, presence: Presence) -> None:
        """Passes news to a person's device, if it is of this link's kind."""


class Gathering:
    def __init__(self, household: Household, words: Words, clock: Callable[[], float]) -> None:
        """`words` are the computer's, in which it names somebody who brings no name."""
        self.household = household
        self.words = words
        self.clock = clock
        self.company = Company(household)
        self.lineup = Lineup()
        self.rota = Rota(self.company, self.lineup, clock)
        # The match that the computer has open, and the last that it had.
        self.sitting: Sitting | None = None
        self.last_match: SeatedMatch[Any] | None = None
        self.take_back: TakeBack | None = None
        self.reception = Reception(self)
        self.remarks = Remarks(clock)
        # By the kind of seat. There is none until somebody asks for phones or guests.
        self.listeners: dict[str, Listener] = {}
        # This goes up whenever anything here changes, so that a link knows when to look again.
        self.changes = 0
        self._news: list[News] = []

    # How things stand.

    @property
    def code(self) -> str:
        return self.reception.door.code

    @property
    def seats(self) -> Seats:
        """The seats of the match that is open, or else of the next."""
        return self.sitting.seated.seats if self.sitting else self.lineup.seats

    @property
    def roster(self) -> Roster:
        return self.roster_of(self.sitting)

    @property
    def visitors(self) -> list[Presence]:
        """Those who have come with a phone or another computer, and have not left."""
        return [each for each in self.company if each.has_come]

    @property
    def has_news(self) -> bool:
        return bool(self._news)

    def roster_of(self, sitting: Sitting | None) -> Roster:
        seats = sitting.seated.seats if sitting else self.lineup.seats
        return tuple(Place(seat, self._state_of(sitting, n, seat)) for n, seat in enumerate(seats))

    def presence_at(self, seat: int) -> Presence | None:
        return self.company.get(self.seats[seat].person)

    # Setting a table, and playing at it.

    def set_table(self, plan: Plan, is_fixed: bool = False) -> Plan:
        """Makes a plan the next match's. Returns it with each seat's person filled in."""
        self.lineup.plan = with_seats(plan, self.company.enrol(plan.seats))
        self.lineup.is_fixed, self.lineup.follows = is_fixed, ""
        for presence in self.company:
            if self.lineup.seat_of(presence.person) is not None:
                presence.only_watches = presence.is_swapped_out = False
            elif not (presence.has_come or presence.is_swapped_out or self._is_playing(presence)):
                self.company.drop(presence)
        for presence in self.rota.left_over:
            for seat in self.lineup.open_seats(presence.kind)[:1]:
                self.lineup.seat(self.company.seat_for(presence), seat)
        self.note_change()
        return self.lineup.plan

    def enrol(self, seated: SeatedMatch[Any], is_stored: bool) -> SeatedMatch[Any]:
        """Notes a match's people as here, and takes over any keys and absences that its save has.

        Returns it with their present names, and a bot for anybody who is away from the computer.
        """
        seats = self.company.enrol(seated.seats, is_stored)
        for stored in filter(None, (seated.hosting, seated.phones)):
            keys = Invitation.from_json(stored).seats
            people = {str(index): seat.person for index, seat in enumerate(seats) if seat.person}
            pairs = ((people[seat], digest) for seat, digest in keys.items() if seat in people)
            self.household.inherit_keys(stored["table"], pairs)
        for index, seat in enumerate(seats):
            if (presence := self.company.get(seat.person)) is None:
                continue
            if index in seated.away and not presence.has_come:
                presence.away = presence.away or seated.away[index].why
            has_company = sum(not each.is_bot for each in seats) > 1
            if presence.away and seat.kind in PERSON_KINDS and has_company:
                seats = put(seats, index, seat.left_to_a_bot())
        return replace(seated, seats=seats)

    def with_invitations(self, seated: SeatedMatch[Any]) -> SeatedMatch[Any]:
        """Returns a match whose save says where its guests and its phones come in."""
        seats, stored = seated.seats, {k: v.invitation.to_json() for k, v in self.listeners.items()}
        hosting = stored.get(GUEST, seated.hosting) if guests(seats) else None
        phones = stored.get(PHONE, seated.phones) if has_phones(seats) else None
        return replace(seated, hosting=hosting, phones=phones)

    def begin(self, sitting: Sitting) -> None:
        """Brings everybody to a match that the computer has opened, whether new or resumed."""
        seated = sitting.seated
        is_another = self.last_match is None or self.last_match.match.id != seated.match.id
        self.sitting, self.last_match, self.take_back = sitting, seated, None
        self.rota.last_seats = seated.seats
        if self.lineup.follows == seated.match.id:
            # Whoever has come meanwhile keeps their seat at the next match.
            for seat in plan_of(seated).seats:
                self.lineup.substitute(seat.person, seat)
        else:
            self.set_table(plan_of(seated))
            self.lineup.settle(seated.match.id)
            for waiting in self.rota.left_over[: sum(seat.is_bot for seat in self.lineup.seats)]:
                self.lineup.seat(self.company.seat_for(waiting))
        for index, seat in enumerate(seated.seats):
            if presence := self.company.get(seat.person):
                self.household.change(seat.person, has_played=True)
                is_left = seat.is_remote or (seat.was and index not in seated.match.retirements)
                if presence.away and is_left:
                    sitting.cover(index, presence.away)
                    if is_another:
                        self.tell("away", presence)
                elif sitting.is_covered(index):
                    self._uncover(sitting, index, presence)
        self.note_change()

    def rise(self, sitting: Sitting) -> None:
        """Notes that the computer has left a match. The people stay."""
        if self.sitting is sitting:
            self.sitting = self.take_back = None
            self.note_change()

    def people_changed(self) -> None:
        """Follows a change in the household, such as a new name, a merge or a removal."""
        for presence in self.company:
            person = self.household[presence.person]
            is_merged = person.id != presence.person
            if person.is_removed or (is_merged and self.company.get(person.id)):
                self.reception.lose(presence, "removed" if person.is_removed else "replaced")
                self.lineup.substitute(presence.person, None)
                self.company.drop(presence)
            elif is_merged:
                self.lineup.substitute(presence.person, person.seat(presence.kind))
                self.company.rekey(presence, person)
            elif presence.device and presence.device.digest not in person.keys:
                self.reception.let_go(presence, "removed")
        self.lineup.revise(self.company.enrol)
        self.lineup.follows = ""
        self.note_change()

    def close_doors(self) -> None:
        listeners, self.listeners = self.listeners, {}
        for listener in listeners.values():
            listener.close()

    # Stepping away.

    def step_away(self, presence: Presence) -> None:
        """Has a bot play for somebody, in this match and the next, until they are back."""
        if not presence.away:
            presence.away = STEPPED_OUT if presence.is_in_sight else MISSING
            if self.sitting and (seat := self.sitting.seat_played_by(presence)) is not None:
                self.sitting.cover(seat, presence.away)
            self.tell("away", presence)

    def come_back(self, presence: Presence) -> None:
        if presence.away:
            presence.away, presence.is_missed = "", False
            self.tell("returned", presence)
            if self.sitting and (seat := self.sitting.seat_played_by(presence)) is not None:
                self._uncover(self.sitting, seat, presence)

    # What they are told.

    def tell(self, what: What, about: Presence, other: str = "", tells_them: bool = False) -> None:
        """Tells the computer and every other device what has happened to a person."""
        news = News(what, self.company.name_of(about), other)
        if not self.sitting and self.lineup.is_waiting:
            news = news._replace(taken=taken(self.roster), total=len(self.seats))
        self._news.append(news)
        self._pass_on(news, [each for each in self.company if tells_them or each is not about])

    def tell_devices(self, news: News) -> None:
        self._pass_on(news, list(self.company))

    def tell_everybody(self, news: News) -> None:
        self._news.append(news)
        self.tell_devices(news)

    def remark(self, person: Presence, remark: Remark) -> bool:
        """Passes on a remark from somebody's device. Returns False if it is not allowed."""
        seat = self.sitting.seat_of(person) if self.sitting else None
        return self.remarks.add(remark._replace(name=self.company.name_of(person), seat=seat))

    def take_news(self) -> list[News]:
        """Returns what the computer has yet to announce."""
        news, self._news = self._news, []
        return news

    def note_change(self) -> None:
        self.changes += 1
        waiting = {
            index: seat.person
            for index, seat in enumerate(self.seats)
            if seat.has_a_phone and not ((here := self.company.get(seat.person)) and here.has_come)
        }
        self.reception.links.renew(waiting)

    def _pass_on(self, news: News, hearers: list[Presence]) -> None:
        for listener in self.listeners.values():
            for presence in hearers:
                listener.tell(news, presence)
        self.note_change()

    def _uncover(self, sitting: Sitting, seat: int, presence: Presence) -> None:
        if (what := sitting.uncover(seat)) and sitting.seated.seats[seat].is_remote:
            self._pass_on(News(what, ""), [presence])

    def _is_playing(self, presence: Presence) -> bool:
        return self.sitting is not None and self.sitting.seat_of(presence) is not None

    def _state_of(self, sitting: Sitting | None, index: int, seat: Seat) -> str:
        presence = self.company.get(seat.person)
        if not seat.is_remote:
            return HERE
        if sitting is None:
            return FREE if presence is None or not presence.has_come else HERE
        if sitting.is_covered(index) and (
            not sitting.match.is_over or sitting.seated.has_stand_in_moved(index)
        ):
            return STAND_IN
        return HERE if presence and presence.is_linked(self.clock()) else AWAY
