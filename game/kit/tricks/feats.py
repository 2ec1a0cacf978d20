"""Counts the feats that every trick game keeps, for the statistics."""

from collections import Counter
from collections.abc import Sequence

from game.engine.events import Event
from game.engine.setup import Setup
from game.kit.tricks.events import DealBegan, DealCounted, Swapped, TrickWon


def count_trick_feats(setup: Setup, events: Sequence[Event], seat: int) -> Counter[str]:
    """Returns a seat's feats. A capote is a deal played out in which its side won every trick."""
    counted, side = Counter(deals=0, deals_won=0, tricks=0, swaps=0, capotes=0), setup.side_of(seat)
    takers, cards = set[int](), 0
    for event in events:
        if isinstance(event, DealBegan):
            takers, cards = set(), event.cards
        elif isinstance(event, TrickWon):
            takers.add(setup.side_of(event.seat))
            cards -= setup.players
            counted["tricks"] += event.seat == seat
        elif isinstance(event, Swapped):
            counted["swaps"] += event.seat == seat
        elif isinstance(event, DealCounted):
            is_capote = takers == {side} and not cards
            counted.update(deals=1, deals_won=int(event.side == side), capotes=int(is_capote))
    return counted
