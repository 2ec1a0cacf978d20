"""The course of a game. `pieces.py` has the moves, and `view.py` the sixes and the bonuses."""

from game.engine.events import Ended, Turn
from game.engine.match import Match
from game.games.parchis.events import Advanced
from game.games.parchis.view import ParchisView
from game.kit.track.events import ROLL, Rolled


class ParchisMatch(Match[ParchisView]):
    view_type = ParchisView

    def _begin(self) -> None:
        self._emit(Turn(self.setup.first))

    def _apply(self, seat: int, move: str) -> None:
        if move == ROLL:
            self._emit(Rolled(seat, self._chance.roll()))
        else:
            victim = self._state.choice(move).victim
            self._emit(Advanced(seat, move, victim.seat if victim else None))
        if self._state.scores[seat] == self.setup["pieces"]:
            self._emit(Ended((seat,)))
        else:
            self._emit(Turn(seat if self._state.turn_goes_on else (seat + 1) % self.setup.players))

    def _is_worth_undoing(self, before: ParchisView) -> bool:
        """A roll or a forced move would only come out the same again."""
        return len(before.choices) > 1
