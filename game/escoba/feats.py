"""What the statistics count in Escoba."""

from collections import Counter
from collections.abc import Sequence

from game.engine.events import Event
from game.engine.setup import Setup
from game.escoba.events import OpeningSwept, Played


def count_feats(setup: Setup, events: Sequence[Event], seat: int) -> Counter[str]:
    escobas = sum(
        event.escoba if isinstance(event, Played) else event.escobas
        for event in events
        if isinstance(event, Played | OpeningSwept) and event.seat == seat
    )
    return Counter(escobas=escobas)
