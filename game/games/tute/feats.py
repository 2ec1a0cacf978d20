"""Counts a seat's feats in Tute, for the statistics."""

from collections import Counter
from collections.abc import Sequence

from game.engine.events import Event
from game.engine.setup import Setup
from game.games.tute.cantes import FORTY, Sang, TuteCalled
from game.kit.tricks.feats import count_trick_feats


def count_feats(setup: Setup, events: Sequence[Event], seat: int) -> Counter[str]:
    counted = count_trick_feats(setup, events, seat)
    counted.update(forties=0, twenties=0, tutes=0)
    for event in events:
        if isinstance(event, Sang) and event.seat == seat:
            counted["forties" if event.points == FORTY else "twenties"] += 1
        elif isinstance(event, TuteCalled) and event.seat == seat:
            counted["tutes"] += 1
    return counted
