"""Keeps the table quiet while the player is in another program, and recaps on their return."""

import re

from game.audio.cue import Cue
from game.interaction.session import Session
from game.locales.words import sentences
from game.narration.beat import Beat, reworded
from game.table.phase import Phase

# A screen reader drops what it is given just as a window comes to the front.
_SETTLING_SECONDS = 0.4


def _sentences_of(text: str) -> list[str]:
    return re.split(r"(?<=[.!?]) ", text) if text else []


class Absence:
    def __init__(self, session: Session, stop_voice: bool) -> None:
        """`stop_voice` is False for a screen reader, which is now reading the other program."""
        self._session = session
        self._unheard = session.context.announcer.set_aside(stop_voice)

    def forget_unheard(self) -> None:
        self._unheard.clear()

    def end(self) -> None:
        session, announcer = self._session, self._session.context.announcer
        table, unheard = session.table, [reworded(beat) for beat in self._unheard]
        is_under_way = table.phase is not Phase.NOT_STARTED and not session.acting.view.is_over

        def bearings(seat: int | None) -> Beat:
            port = session.seats[seat]
            situation = session.mode.situation(port.perspective) if is_under_way else ""
            is_awaited = table.waits_for_a_person or session.pickers
            awaited = port.where_i_am() if is_awaited else ""
            retold = {each for beat in unheard for each in _sentences_of(beat.text)}
            if seat != table.channels.ears:
                retold = set()
            elif table.phase is Phase.WAITING_FOR_ENTER and retold & {*_sentences_of(awaited)}:
                situation = ""  # A count has just given the score, and asked for Enter.
            news = _sentences_of(sentences(situation, awaited))
            return Beat(sentences(*(each for each in news if each not in retold)), resumes=False)

        back = session.words("table-back") if is_under_way else ""
        announcer.narrate(Beat(back, [Cue("opening")], lead=_SETTLING_SECONDS, resumes=False))
        announcer.take_up(unheard)
        announcer.narrate(table.audience.to_each_channel(bearings))
