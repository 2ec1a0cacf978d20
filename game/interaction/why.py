"""Answers the key that asks a bot partner why it played the last deal as it did."""

from game.audio.cue import Cue
from game.interaction.modes.mode import ControlledSeat, Mode
from game.table.partners_reasons import Answer, bot_partners


def can_explain(mode: Mode) -> bool:
    """Returns whether the bots of this table give their reasons."""
    coach = mode.parts.coach
    return coach is not None and coach.explains and not mode.tells_in_full


def can_ask_why(mode: Mode, seat: int | None) -> bool:
    return can_explain(mode) and seat is not None and bool(bot_partners(mode.seated, seat))


class AskingWhy:
    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        self.applies = can_explain(mode)
        self._asked: tuple[ControlledSeat, Answer] | None = None

    @property
    def is_working(self) -> bool:
        return self._asked is not None and self._asked[1].is_local

    def ask(self, port: ControlledSeat) -> None:
        mode, deals = self._mode, self._mode.session.finished_deals
        if port.seat is None or not can_ask_why(mode, port.seat):
            port.refuse(mode.words("review-no-bot-partner"))
        elif not deals:
            port.refuse(mode.words("review-why-too-soon"))
        else:
            port.reply("", Cue("choose"))
            self.cancel()
            self._asked = port, mode.ask_why(port.seat, len(deals) - 1)

    def update(self) -> bool:
        """Gives the answer if it is ready. Returns whether it did."""
        if self._asked is None or (line := self._asked[1].line()) is None:
            return False
        (port, _), self._asked = self._asked, None
        port.reply(line)
        return True

    def cancel(self) -> None:
        if self._asked:
            self._asked[1].cancel()
        self._asked = None
