"""The rules of Brisca: tricks of any card from a hand of three, with señas between partners."""

from itertools import permutations

from game.engine.pieces import face_up
from game.games.brisca.view import BriscaView, Peeked
from game.kit.signs.rules import SigningMatch
from game.kit.tricks.rules import TrickMatch


class BriscaMatch(SigningMatch[BriscaView], TrickMatch[BriscaView]):
    view_type = BriscaView

    @property
    def _hand_size(self) -> int:
        return 3

    def _break_tie(self) -> None:
        return None

    def _draw(self, winner: int) -> None:
        super()._draw(winner)
        if self.setup["peek"] and not self._state.stock:
            for side in range(self.setup.sides):
                for seat, partner in permutations(self.setup.seats_of(side), 2):
                    self._emit(Peeked(seat, partner, face_up(self._state.hands[partner])))
