"""Says who is holding a match up, and offers the menu's remedies for anybody who is not there."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.audio.cue import Cue
from game.engine.view import put
from game.gathering.naming import numbered_name
from game.gathering.presence import STEPPED_OUT
from game.gathering.roster import AWAY, HERE, STAND_IN
from game.interaction import actions
from game.interaction.modes.mode import Mode
from game.interaction.modes.news import TurnReminder, name_at, way_in
from game.interaction.picker import Choice
from game.locales.words import sentences
from game.narration.beat import Beat
from game.table.seated import SeatedMatch
from game.table.seats import GUEST, PHONE, Seat, Seats, people

_RETURN_SECONDS = 4.0


class Attendance:
    def __init__(
        self, mode: Mode, seated: SeatedMatch[Any], reseat: Callable[[Seats, str], None]
    ) -> None:
        """`reseat` resumes the match with new seats, and first says the line that it is given."""
        self._mode = mode
        self._words = mode.words
        self._seated, self._seats = seated, seated.seats
        self._gathering = mode.context.gathering
        self._reseat = reseat
        self._reminder = TurnReminder()
        # Until then nobody is missed, since devices come back by themselves after a resume.
        self._patient_until = 0.0
        self._has_remote = any(seat.is_remote for seat in self._seats)

    def obstacle(self) -> str:
        if (seat := self._missing_at_turn) is None:
            return ""
        is_phone = self._seats[seat].kind == PHONE
        message = "phone-waiting-for" if is_phone else "gathering-waiting-for"
        return self._words(message, name=self._name(seat), key=self._mode.context.key(actions.BACK))

    def update(self) -> None:
        if self._has_remote:
            self._reminder.give(self._mode)
        seat = self._missing_at_turn
        if seat is not None and (presence := self._gathering.presence_at(seat)):
            presence.is_missed = True  # The table says so, and their return will be announced too.

    def name_the_expected(self) -> None:
        """Says who has yet to come back to a saved match, and gives them a moment to."""
        self._patient_until = self._gathering.clock() + _RETURN_SECONDS
        presences = (self._gathering.company.get(s.person) for s in self._seats if s.is_remote)
        expected = [each for each in presences if each and each.is_expected and not each.away]
        words, company = self._words, self._gathering.company
        if names := [words.person(company.name_of(each)) for each in expected]:
            line = words("network-expected", names=words.listing(names), count=len(names))
            self._mode.context.announcer.narrate(Beat(line))

    def choices(self) -> list[Choice]:
        words, pages, listeners = self._words, self._mode.session.pages, self._gathering.listeners
        choices = [] if self._mode.seated.match.is_over else self._remedies()
        if guests := listeners.get(GUEST):
            line = way_in(self._mode.context, guests.addresses, self._gathering.code)
            choices.append(Choice(words("network-way-in"), partial(self._reply, line)))
        if listeners or len(people(self._seats)) > 1:
            choices.append(Choice(words("phone-links"), pages.show_phone_links))
        return choices

    @property
    def _missing_at_turn(self) -> int | None:
        can_miss = self._has_remote and self._gathering.clock() >= self._patient_until
        turn = self._mode.session.table.next_turn if can_miss else None
        return turn if turn is not None and self._gathering.roster[turn].state == AWAY else None

    def _remedies(self) -> list[Choice]:
        """Returns what can be done for those who are missing or away, and then for the others."""
        choices, present = [], []
        for index, (seat, state) in enumerate(self._gathering.roster):
            remedies = self._remedies_at(index, seat, state)
            choices += [Choice(self._words(m, name=self._name(index)), act) for m, act in remedies]
            if state != STAND_IN and not (seat.is_bot or seat.is_lent):
                present.append(index)
        if present and sum(not seat.is_bot for seat in self._seats) > 1:
            ask = partial(self._ask_who_leaves, present)
            choices.append(Choice(self._words("gathering-somebody-leaves"), ask))
        return choices

    def _remedies_at(
        self, index: int, seat: Seat, state: str
    ) -> list[tuple[str, Callable[[], None]]]:
        if seat.is_lent:
            return [("phone-give-back", partial(self._move, index, PHONE))]
        if seat.was and index not in self._mode.seated.match.retirements:
            return [("gathering-is-back", partial(self._take_seat_back, index))]
        if state == HERE:
            return []
        remedies: list[tuple[str, Callable[[], None]]] = [
            ("gathering-is-back", partial(self._come_back, index))
            if state == STAND_IN
            else ("network-seat-a-bot", partial(self._step_away, index))
        ]
        if seat.kind == PHONE:
            remedies.append(("phone-give-to-computer", partial(self._ask_how_to_lend, index)))
        return remedies

    def _ask_who_leaves(self, seats: list[int]) -> None:
        words, narrator = self._words, self._mode.session.acting.narrator
        answers = [Choice(narrator.called(seat), partial(self._step_away, seat)) for seat in seats]
        self._mode.session.pages.ask(words("gathering-who-leaves"), answers, words("menu-cancel"))

    def _step_away(self, seat: int) -> None:
        presence = self._gathering.presence_at(seat)
        if self._has_ended():
            return
        if presence and self._seats[seat].is_remote:
            self._gathering.step_away(presence)
            self._reply("")
            return
        # Their cards must leave the speech and the screen, so the table opens afresh.
        if presence:
            presence.away = STEPPED_OUT
        news = self._words("network-stand-in", name=self._name(seat))
        self._reseat(put(self._seats, seat, self._seats[seat].left_to_a_bot()), news)

    def _come_back(self, seat: int) -> None:
        if presence := self._gathering.presence_at(seat):
            self._gathering.come_back(presence)
        self._reply("")

    def _take_seat_back(self, seat: int) -> None:
        seated, sitter = self._seated, self._seats[seat].for_next_match()
        played = int(seated.has_stand_in_moved(seat) or seat not in seated.away)
        news = self._words("gathering-back-at-computer", name=self._name(seat), played=played)
        if sitter.listens and not seated.open_hands:  # A check of the headphones replaces the rest.
            onlooker = self._mode.session.table.perspectives[None]
            news = sentences(news, self._mode.situation(onlooker))
        self._give(seat, sitter, news)

    def _ask_how_to_lend(self, seat: int) -> None:
        """Asks whether the hand goes to the headphones or to the screen, to keep it private."""
        if self._mode.seated.open_hands:
            self._move(seat, "human")
            return
        words = self._words
        pieces = words.pieces(self._mode.seated.match.setup.game)
        ways = [
            Choice(words("phone-lend-ears"), partial(self._move, seat, "ears")),
            Choice(words("phone-lend-eyes", pieces=pieces), partial(self._move, seat, "eyes")),
        ]
        question = words("phone-lend-question", name=self._name(seat), pieces=pieces)
        self._mode.session.pages.ask(question, ways, words("menu-cancel"))

    def _move(self, seat: int, kind: str) -> None:
        """Brings a phone's seat to the computer, or sends it back if `kind` is PHONE."""
        sitter, is_lent, words = self._seats[seat], kind != PHONE, self._words
        name = sitter.name or numbered_name(words, seat, self._gathering.household)
        if presence := self._gathering.presence_at(seat):
            presence.is_missed = presence.device is None
        news = words("phone-lent" if is_lent else "phone-given-back", name=words.person(name))
        self._give(seat, replace(sitter, kind=kind, name=name, is_lent=is_lent), news)

    def _give(self, seat: int, sitter: Seat, news: str) -> None:
        """Opens the table afresh with a person in a seat, which ends any absence of theirs."""
        if not self._has_ended():
            if presence := self._gathering.presence_at(seat):
                presence.away = ""
            self._seated.away.pop(seat, None)
            self._reseat(put(self._seats, seat, sitter), news)

    def _has_ended(self) -> bool:
        """Returns whether others have ended the match while a question was open, and says so."""
        if is_over := self._mode.seated.match.is_over:
            self._mode.session.acting.refuse(self._words("table-over"))
        return is_over

    def _reply(self, line: str) -> None:
        self._mode.session.acting.reply(line, Cue("choose"))

    def _name(self, seat: int) -> str:
        return name_at(self._mode.context, seat, self._seats[seat].name)
