"""Offers a person who is stranded in the well to have the others' rolls told quickly."""

from collections.abc import Sequence
from functools import partial

from game.engine.events import Event
from game.games.oca.events import Freed, Landed, Stranded, TurnMissed, Walked
from game.games.oca.view import OcaView
from game.kit.track.events import Rolled
from game.table.narrator import Narrator
from game.table.question import Question
from game.table.seats import people

_BRISK = "oca-brisk-roll"


class QuickNarrator(Narrator[OcaView]):
    """The part of the Oca's narrator that decides when a whole roll is told as one passage."""

    _is_quick = False

    def after_telling(self, passage: Sequence[Event]) -> Question | None:
        match passage[0]:
            case Stranded(seat) if seat in people(self.seats) and not self.hurries(_BRISK):
                yes, no = partial(self._set_quick, True), partial(self._set_quick, False)
                return Question("oca-quick-offer", {"oca-quick-yes": yes, "oca-quick-no": no})
            case Freed():
                self._set_quick(False)
        return None

    def joins(self, passage: Sequence[Event], event: Event) -> bool:
        if not isinstance(passage[0], Rolled):
            return False
        if self.hurries(_BRISK):
            return isinstance(event, Walked | Landed)
        return self._is_quick and isinstance(event, Walked | Landed | TurnMissed)

    def _set_quick(self, is_quick: bool) -> None:
        self._is_quick = is_quick
