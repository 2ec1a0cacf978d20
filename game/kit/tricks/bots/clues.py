"""Collects what a seat has learnt of the other hands in this deal."""

from collections.abc import Callable, Iterable

from game.engine.events import Event
from game.kit.guessing import Clue
from game.kit.tricks.events import DealBegan, Drew, Played, Swapped, TookTurned, TrumpsShown
from game.kit.tricks.view import T


def clues_of(view: T, shown_by: Callable[[T, Event], Iterable[Clue]]) -> list[Clue]:
    """Returns the clues that still hold, each only about cards that have not been played.

    `shown_by` returns what an event tells of the hands as they were just before it.
    """
    history, clues = view.history, list[Clue]()
    start = max(n for n, event in enumerate(history) if isinstance(event, DealBegan))
    before = view.opening(view.setup, view.seat)
    for event in history[start:]:
        clues += (clue.without(before.on_table, None) for clue in shown_by(before, event))
        match event:
            case Played(seat, card) | Swapped(seat, card):
                clues = [clue.without(card, seat) for clue in clues]
            case Drew(seat):
                clues = [c.after_draw(seat) for c in clues if c.most < len(c.pieces) or c.least > 0]
        match event:
            case Swapped(seat, taken=card) | TookTurned(seat, card) | TrumpsShown(card, int(seat)):
                clues.append(Clue.holds(seat, card))
        before = before.after(event)
    live = {*view.unseen}.union(*view.hands)
    return list(dict.fromkeys(clue._replace(pieces=clue.pieces & live) for clue in clues))
