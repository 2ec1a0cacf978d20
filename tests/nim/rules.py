from dataclasses import dataclass, replace

from game.engine.events import Ended, Moved, Turn
from game.engine.match import Match
from game.engine.view import View, plus


class Took(Moved):
    count: int

    def spelt(self, following):
        return str(self.count)


@dataclass(frozen=True, kw_only=True)
class NimView(View):
    """`scores` are the matches that each seat has taken."""

    @classmethod
    def opening(cls, setup, seat):
        return cls(setup=setup, seat=seat, scores=(0,) * setup.players)

    @property
    def left(self):
        return self.setup["pile"] - sum(self.scores)

    def moves_of(self, seat):
        return ("1", "2")[: self.left]

    def _changed_by(self, event):
        return replace(self, scores=plus(self.scores, event.seat, event.count))


class NimMatch(Match):
    view_type = NimView

    def _begin(self):
        self._emit(Turn(self.setup.first))

    def _apply(self, seat, move):
        self._emit(Took(seat, int(move)))
        self._emit(Turn((seat + 1) % self.setup.players) if self._state.left else Ended((seat,)))
