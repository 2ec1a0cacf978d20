"""The referee of a match at this computer, at which one draw goes on until a tile fits."""

from game.engine.events import Event
from game.games.domino.events import DRAW
from game.games.domino.view import DominoView
from game.table.local_referee import LocalReferee


class DominoReferee(LocalReferee[DominoView]):
    def _apply(self, move: str) -> list[Event]:
        events = super()._apply(move)
        while move == DRAW and self._match.moves() == [DRAW]:
            events += super()._apply(move)
        return events
