"""Runs a match that is held at this computer, and saves it."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Any

from game.gathering.remarks import Remark, Remarks
from game.gathering.sitting import Sitting, Telling
from game.interaction import actions
from game.interaction.actions import Commands
from game.interaction.context import Context
from game.interaction.modes.attendance import Attendance
from game.interaction.modes.mode import RESUME, ControlledSeat, Mode
from game.interaction.modes.open_seats import OpenSeats
from game.interaction.modes.swaps import swap_choices
from game.interaction.modes.taking_back import TakingBack
from game.interaction.picker import Choice
from game.locales.words import sentences
from game.storage.autosave import Autosave
from game.table.local_referee import LocalReferee
from game.table.partners_reasons import Answer, Why
from game.table.phase import Phase
from game.table.seated import SeatedMatch
from game.table.seats import Seats, people, phones


class LocalMode(Mode):
    seated: SeatedMatch[Any]

    def __init__(
        self,
        context: Context,
        seated: SeatedMatch[Any],
        opens: str,
        saver: Autosave | None = None,
        news: str = "",
    ) -> None:
        self._gathering = gathering = context.gathering
        seated = gathering.with_invitations(gathering.enrol(seated, is_stored=opens == RESUME))
        super().__init__(context, seated, opens, news)
        self._saver = saver or context.saves.saver()
        self.attendance = Attendance(self, seated, self._reseat)

    def referee(self) -> LocalReferee[Any]:
        transcript = self.context.announcer.transcript
        self._referee = self.parts.referee(self.seated, self._saver, transcript)
        why = partial(Why, self.seated, self.parts.narrator, self.parts.coach)
        self._sitting = Sitting(self._referee, self._telling, self.parts.coach is not None, why)
        self._taking_back = TakingBack(self, self._sitting, self._go_on_with)
        self._open_seats = OpenSeats(self, self._sitting, self._go_on_with)
        self._gathering.begin(self._sitting)
        return self._referee

    def close(self) -> None:
        self._gathering.rise(self._sitting)

    def absent_seats(self) -> Collection[int]:
        return self.seated.away.keys()

    def obstacle(self) -> str:
        return self.attendance.obstacle()

    @property
    def remarks(self) -> Remarks:
        return self._gathering.remarks

    def remark(self, remark: Remark) -> str:
        seat = remark.seat
        name = self.context.settings.name if seat is None else self.seated.seats[seat].name
        is_added = self.remarks.add(remark._replace(name=name))
        return "" if is_added else self.words("remark-too-many")

    def ask_why(self, seat: int, deal: int) -> Answer:
        return self._sitting.ask_why(seat, deal, self.words)

    def choices(self) -> list[Choice]:
        is_shared = len(people(self.seated.seats)) > 1 and self.parts.coach is not None
        confirming = Choice(self.words("settings-confirm_cards"), self._ask_who_confirms)
        return [*self.attendance.choices(), *[confirming] * is_shared]

    def tell_news(self) -> bool:
        if self.seated.match.is_over:
            self.context.afternoon.note(self.seated)
        self.attendance.update()
        return self._open_seats.update() or self._taking_back.update()

    def confirms_cards(self, seat: int | None) -> bool:
        person = self.seated.seats[seat].person if seat is not None else ""
        own = self.context.household[person].confirms_cards if person else None
        return super().confirms_cards(seat) if own is None else own

    @property
    def can_take_back(self) -> bool:
        return self.seated.match.moves_made >= len(self.seated.seats)

    def commands(self, port: ControlledSeat, usual: Commands) -> Commands:
        return usual | {
            actions.TAKE_BACK: partial(self._taking_back.ask, port),
            actions.SAVE_AS: partial(self._ask_for_name, port),
        }

    def on_leaving(self) -> str:
        saved = self.words("table-leave-saved") if self._is_under_way else ""
        return sentences(
            saved, self.words("gathering-stays-open") if self._gathering.visitors else ""
        )

    def risk_of_leaving(self) -> str:
        is_at_risk = self._is_under_way and not self._saver.is_safe()
        return self.words("table-leave-unsaved") if is_at_risk else ""

    def ways_out(self) -> list[Choice]:
        if not self._is_under_way:
            return []
        seats, side_of = self.seated.seats, self.seated.match.setup.side_of
        # A guest's side is not this computer's to give up.
        here = {side_of(seat): seat for seat in (*phones(seats), *people(seats))}
        another_game = Choice(self.words("table-another-game"), self.session.pages.show_games)
        return [
            Choice(self.words("table-new-match"), self._ask_for_new_match),
            *[another_game] * (self._has_company or bool(self._gathering.visitors)),
            *(
                Choice(self._of_side("table-give-up", seat), partial(self._ask_to_give_up, seat))
                for _, seat in sorted(here.items())
            ),
        ]

    def sequels(self) -> list[Choice]:
        words, pages = self.words, self.session.pages
        return [
            Choice(words("table-again"), self._play_again),
            Choice(words("table-another-game"), pages.show_games),
            *swap_choices(self.context, pages.ask),
            Choice(words("table-who-plays"), pages.show_players),
        ]

    @property
    def _has_company(self) -> bool:
        return sum(not seat.is_bot for seat in self.seated.seats) > 1

    @property
    def _is_under_way(self) -> bool:
        has_started = self.session.table.phase is not Phase.NOT_STARTED
        return has_started and not self.seated.match.is_over

    def _telling(self) -> Telling:
        session, table = self.session, self.session.table
        is_held = table.phase.is_stopped or bool(session.pickers) or not session.pages.is_in_front
        told = None if table.phase is Phase.NOT_STARTED else table.perspectives[None].cursor
        return Telling(told, is_held)

    def _play_again(self, news: str = "") -> None:
        plan = self._gathering.rota.rematch(self.seated)
        self.session.pages.play_again(plan, self.seated.match.setup.first + 1, news)

    def _ask_for_new_match(self) -> None:
        risk = self.risk_of_leaving()
        start = partial(self._play_again, "" if risk else self.words("table-last-is-saved"))
        if not (self._has_company or risk):
            start()
        else:
            question = sentences(risk, self.words("table-new-match-question"))
            yes = Choice(self.words("menu-yes"), start, is_grave=bool(risk))
            self.session.pages.ask(question, [yes], self.words("menu-no"))

    def _ask_to_give_up(self, seat: int) -> None:
        def answer(message: str, ends: bool) -> Choice:
            return Choice(self.words(message), partial(self._give_up, seat, ends), is_grave=True)

        if self._has_company and self.seated.match.can_go_on_without(seat):
            question = self._of_side("table-retire-question", seat)
            answers = [
                answer("table-retire-and-end", ends=True),
                answer("table-retire-and-go-on", ends=False),
            ]
        else:
            question = self._of_side("table-give-up-question", seat)
            answers = [answer("menu-yes", ends=True)]
        self.session.pages.ask(question, answers, self.words("menu-no"))

    def _give_up(self, seat: int, ends: bool) -> None:
        if self.seated.match.is_over:  # Others have ended it while the question was open.
            self.session.acting.refuse(self.words("table-over"))
            return
        self._referee.give_up(seat, ends)
        if ends:
            self.session.cut_short()
        else:
            news = self.session.seats[None].narrator.retirement(seat)
            self._reseat(self.seated.with_retirements().seats, news)

    def _of_side(self, message: str, seat: int) -> str:
        side = self.seated.match.setup.side_of(seat)
        return self.words(message, **self.session.acting.narrator.side(side))

    def _reseat(self, seats: Seats, news: str) -> None:
        """Resumes with other people at the computer, who must confirm that they are there."""
        seated = replace(self.seated, seats=seats)
        self.session.pages.sit_down(LocalMode(self.context, seated, RESUME, self._saver, news))

    def _go_on_with(self, seated: SeatedMatch[Any], news: str) -> None:
        """Resumes with the same people at the computer, who keep their headphones and screen."""
        table, mode = self.session.table, LocalMode(self.context, seated, RESUME, self._saver, news)
        if table.phase is not Phase.NOT_STARTED:
            mode.holders = table.channels.ears, table.channels.eyes
        self.session.pages.sit_down(mode)

    def _ask_who_confirms(self) -> None:
        words, seats = self.words, self.seated.seats

        def switch(seat: int) -> None:
            confirms = not self.confirms_cards(seat)
            self.context.household.change(seats[seat].person, confirms_cards=confirms)
            state = words.phrase("menu-on" if confirms else "menu-off")
            self.session.acting.reply(words("menu-value", label=seats[seat].name, value=state))

        answers = [
            Choice(
                seats[seat].name,
                partial(switch, seat),
                words.phrase("menu-on" if self.confirms_cards(seat) else "menu-off"),
            )
            for seat in people(seats)
            if seats[seat].person
        ]
        self.session.pages.ask(words("settings-confirm_cards"), answers, words("menu-cancel"))

    def _ask_for_name(self, port: ControlledSeat) -> None:
        if self.seated.match.is_over:
            port.refuse(self.words("table-over"))
        else:
            self.session.pages.save_under_a_name(self.seated)
