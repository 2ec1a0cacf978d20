"""The rules of the Oca."""

from game.engine.events import Ended, Turn
from game.engine.match import Match
from game.games.oca.board import GOAL, WELL, bounced, path
from game.games.oca.events import Freed, Landed, Stranded, TurnMissed, Walked
from game.games.oca.view import OcaView
from game.kit.track.events import Rolled


class OcaMatch(Match[OcaView]):
    view_type = OcaView

    def _begin(self) -> None:
        self._emit(Turn(self.setup.first))

    def _apply(self, seat: int, move: str) -> None:
        before, face = self._state, self._chance.roll()
        steps = path(before.scores[seat], face)
        self._emit(Rolled(seat, face))
        self._emit(Walked(seat, steps))
        self._emit(Landed(seat, steps[-1], bounced(steps)))
        square = self._state.scores[seat]
        if square == GOAL:
            self._emit(Ended((seat,)))
            return
        if before.in_well is not None and before.scores[seat] < WELL <= square:
            self._emit(Freed(before.in_well, by=seat))
        prisoner = self._state.in_well
        if prisoner is not None and self._state.is_stranded and not before.is_stranded:
            self._emit(Stranded(prisoner))
        self._emit(Turn(seat if self._state.rolls_again else self._next_to_roll(seat)))

    def _next_to_roll(self, seat: int) -> int:
        """Returns the next seat that may roll, and emits a missed turn for each one that may not.

        The loop always ends, because the well holds one player at most and other waits run out.
        """
        while self._state.is_waiting(seat := (seat + 1) % self.setup.players):
            self._emit(TurnMissed(seat))
        return seat
