"""Counts a seat's feats in Parchís, for the statistics."""

from collections import Counter
from collections.abc import Sequence

from game.engine.events import Event
from game.engine.setup import Setup
from game.games.parchis.events import Advanced
from game.games.parchis.view import MOST_SIXES, ParchisView
from game.kit.track.events import Rolled


def count_feats(setup: Setup, events: Sequence[Event], seat: int) -> Counter[str]:
    counted = Counter(captures=0, captured=0, goals=0, third_sixes=0)
    view = ParchisView.opening(setup, None)
    for event in events:
        if isinstance(event, Advanced) and event.victim is not None:
            counted.update(captures=int(event.seat == seat), captured=int(event.victim == seat))
        view = view.after(event)
        if isinstance(event, Rolled) and event.seat == seat:
            counted["third_sixes"] += view.sixes == MOST_SIXES
    counted["goals"] = view.scores[seat]
    return counted
