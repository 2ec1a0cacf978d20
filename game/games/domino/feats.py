"""Counts a seat's feats in Dominó, for the statistics."""

from collections import Counter
from collections.abc import Sequence

from game.engine.events import Event
from game.engine.setup import Setup
from game.games.domino.events import DealCounted
from game.games.domino.view import CAPICUA, CIERRO, DOMINO, DominoView


def count_feats(setup: Setup, events: Sequence[Event], seat: int) -> Counter[str]:
    """Returns a seat's feats. Its cierres are those that it made and its side won."""
    counted = Counter(deals=0, deals_won=0, dominoes=0, capicuas=0, cierres=0)
    view = DominoView.opening(setup, None)
    for event in events:
        view = view.after(event)
        if isinstance(event, DealCounted):
            call, has_won = view.calls[seat], event.side == setup.side_of(seat)
            counted.update(
                deals=1,
                deals_won=int(has_won),
                dominoes=int(call in (DOMINO, CAPICUA)),
                capicuas=int(call == CAPICUA),
                cierres=int(has_won and call == CIERRO),
            )
    return counted
