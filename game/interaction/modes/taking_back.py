"""Takes moves back at the computer: at once for a lone player, and otherwise by agreement."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.audio.cue import Cue
from game.gathering import wishes
from game.gathering.sitting import Sitting
from game.gathering.take_back import TakeBack, can_take_back
from game.interaction.modes.mode import ControlledSeat, Mode
from game.interaction.modes.news import beat_of, name_at, sole_name
from game.interaction.picker import Choice
from game.locales.words import sentences
from game.table.seated import SeatedMatch
from game.table.seats import lone_person, people


class TakingBack:
    def __init__(
        self, mode: Mode, sitting: Sitting, resume: Callable[[SeatedMatch[Any], str], None]
    ) -> None:
        """`resume` opens an earlier state of the match, and first says the given line."""
        self._mode = mode
        self._words = mode.words
        self._gathering = mode.context.gathering
        self._sitting = sitting
        self._resume = resume
        self._here = people(sitting.seated.seats)

    def ask(self, port: ControlledSeat) -> None:
        words, sitting, request = self._words, self._sitting, self._gathering.take_back
        if not sitting.has_decisions:
            port.refuse(words("table-no-decisions"))
        elif sitting.match.is_over:
            port.refuse(words("table-take-back-over"))
        elif request:
            port.refuse(self._pending(port, request))
        elif not self._here:
            port.refuse(words("gathering-take-back-own"))
        elif not can_take_back(sitting, seat := self._asker(port)):
            nothing = words.own_or_shared(sitting.match.setup.game, "table-take-back-nothing")
            has_moved = sitting.match.undo_point(seat) >= 0
            port.refuse(words("gathering-take-back-too-far" if has_moved else nothing))
        else:
            wishes.ask_to_take_back(self._gathering, seat)
            if not self.update() and self._mode.session.pages.is_in_front:
                port.reply("", Cue("choose"))  # The request itself is announced in a moment.

    def update(self) -> bool:
        """Follows a request from any device. Returns whether the table has opened again."""
        gathering, seated = self._gathering, self._sitting.seated
        if agreed := wishes.match_taken_back(gathering):
            earlier, news = agreed
            is_first = earlier.taken_back and not seated.taken_back
            line = self._words("table-taken-back", first=int(is_first))
            if lone_person(seated.seats) is None or any(seat.is_remote for seat in seated.seats):
                uncounted = self._words("gathering-take-back-uncounted") if is_first else ""
                line = sentences(
                    beat_of(self._mode.context, news, sole_name(seated.seats)).text, uncounted
                )
            self._resume(earlier, line)
        elif (request := gathering.take_back) and self._undecided_here(request):
            self._poll(request)
        return agreed is not None

    def _pending(self, port: ControlledSeat, request: TakeBack) -> str:
        """Returns a line that says whose answer a request is waiting for, if anybody's."""
        seats = request.undecided
        return (
            self._words("gathering-take-back-pending", names=port.narrator.names(seats))
            if seats
            else ""
        )

    def _asker(self, port: ControlledSeat) -> int:
        """Returns whose slip it is. On a shared keyboard the turn has passed on by now."""
        if port.seat is not None and self._mode.session.table.channels.are_split:
            return port.seat
        return max(self._here, key=self._sitting.match.undo_point)

    def _undecided_here(self, request: TakeBack) -> list[int]:
        return [seat for seat in request.undecided if seat in self._here]

    def _poll(self, request: TakeBack) -> None:
        """Asks once for everybody at the computer, who are side by side."""
        words, gathering = self._words, self._gathering
        name = name_at(self._mode.context, request.seat, gathering.seats[request.seat].name)

        def answer(agrees: bool) -> None:
            wishes.answer_take_back(gathering, self._undecided_here(request), agrees)
            if not self.update():
                port = self._mode.session.acting
                port.reply(self._pending(port, request) if agrees else "", Cue("choose"))

        answers = [
            Choice(words("gathering-wish-agree", name=name), partial(answer, True), is_grave=True),
            Choice(words("gathering-wish-disagree", name=name), partial(answer, False)),
        ]
        question = words("gathering-take-back-question", name=name)
        self._mode.session.pages.poll(question, answers, lambda: gathering.take_back is request)
