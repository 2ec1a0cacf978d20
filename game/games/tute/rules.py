"""The rules of Tute: tricks with cantes between them. The view has the duties."""

from game.engine.events import Turn
from game.games.tute.cantes import FORTY, LAST_TRICK, SING, TUTE, TWENTY, Sang, TuteCalled
from game.games.tute.view import HAND_SIZES, TuteView
from game.kit.tricks.rules import TrickMatch


class TuteMatch(TrickMatch[TuteView]):
    view_type = TuteView
    last_trick_points = LAST_TRICK

    @property
    def _hand_size(self) -> int:
        return HAND_SIZES[self.setup.players]

    @property
    def _last_winner(self) -> int:
        assert self._state.last_won is not None
        return self._state.last_won.seat

    def _break_tie(self) -> int:
        return self.setup.side_of(self._last_winner)

    def _apply(self, seat: int, move: str) -> None:
        if move == TUTE:
            value = self._state.four_of(seat)
            assert value is not None
            self._emit(TuteCalled(seat, value))
            self._end_deal(self.setup.side_of(seat))
        elif move.startswith(SING):
            suit = move.removeprefix(SING)
            self._emit(Sang(seat, suit, FORTY if suit == self._state.trumps else TWENTY))
            self._go_on_after_trick(self._last_winner)
        else:
            super()._apply(seat, move)

    def _go_on_after_trick(self, winner: int) -> None:
        singers = filter(self._state.cantes_due, self.setup.round_from(winner))
        self._emit(Turn(next(singers, winner)))
