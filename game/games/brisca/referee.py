"""The referee of Brisca, which makes the bots' señas."""

from collections.abc import Iterator, Sequence

from game.engine.events import Dealt, Event
from game.games.brisca.rules import BriscaMatch
from game.games.brisca.signs import true_signs
from game.games.brisca.view import BriscaView
from game.kit.signs.referee import SigningReferee
from game.kit.tricks.events import Drew


def fresh_signs(match: BriscaMatch, events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    """Yields each seat with each seña that a move's deal or draw has made true of its hand.

    The first deal comes before any move, so its señas follow the first card.
    """
    setup, is_first = match.setup, match.moves_made == 1
    has_drawn = [event.seat for event in events if isinstance(event, Dealt | Drew)]
    for seat in setup.round_from(setup.first)[1:] if is_first else has_drawn:
        if signs := match.signs(seat):
            view = match.view(seat)
            played = [each.card for each in view.last_trick if each.seat == seat]
            old = true_signs((*view.hand[:-1], *played), view.trumps) if played else ()
            if view.stock or not setup["peek"]:
                yield from ((seat, sign) for sign in signs if sign not in old)


class BriscaReferee(SigningReferee[BriscaView]):
    _match: BriscaMatch

    def _make_move(self, move: str) -> list[Event]:
        events = super()._make_move(move)
        for seat, sign in fresh_signs(self._match, events):
            self._sign_for(seat, sign)
        return events
