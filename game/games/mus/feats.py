"""Counts a seat's feats in Mus, for the statistics."""

from collections import Counter
from collections.abc import Sequence

from game.engine.events import Event
from game.engine.setup import Setup
from game.games.mus.events import HandCounted, JuegoWon, OrdagoDecided, Said


def count_feats(setup: Setup, events: Sequence[Event], seat: int) -> Counter[str]:
    """Returns a seat's feats. Only the órdagos that the seat itself threw are counted."""
    counted, thrower = Counter(ordagos=0, ordagos_won=0, hands=0, juegos=0, juegos_won=0), None
    for event in events:
        if isinstance(event, Said) and event.word == "ordago":
            thrower = event.seat
            counted["ordagos"] += thrower == seat
        elif isinstance(event, OrdagoDecided) and thrower == seat:
            counted["ordagos_won"] += setup.side_of(event.seat) == setup.side_of(seat)
        elif isinstance(event, HandCounted):
            counted["hands"] += 1
        elif isinstance(event, JuegoWon):  # The hand that ends a juego has no `HandCounted`.
            counted.update(hands=1, juegos=1, juegos_won=int(event.side == setup.side_of(seat)))
    return counted
