"""The referee of a match at this computer, at which a forced move plays itself."""

from game.engine.events import Event
from game.games.parchis.keys import CONFIRM_FORCED
from game.games.parchis.view import ParchisView
from game.kit.track.events import ROLL
from game.table.local_referee import LocalReferee


class ParchisReferee(LocalReferee[ParchisView]):
    def _apply(self, move: str) -> list[Event]:
        seat = self._match.turn
        assert seat is not None
        events = super()._apply(move)
        confirms = CONFIRM_FORCED in self._preferences.get(seat, ())
        while not confirms and len(moves := self._match.moves()) == 1 and moves != [ROLL]:
            events += super()._apply(moves[0])
        return events
