"""Finds the last count of any game that has deals, and tells it again to one seat."""

from collections.abc import Sequence
from typing import Any

from game.engine.events import Began, Conceded, Event, Moved
from game.table.narrator import Narrator
from game.table.perspective import Perspective
from game.table.review import finished_deals
from game.table.seated import SeatedLog


def last_count_span(events: Sequence[Event], told: int) -> range | None:
    """Returns the events from the last move to the end of the last deal that was played out."""
    for deal in reversed(finished_deals(events, told)):
        moves = [index for index in deal if isinstance(events[index], Moved)]
        was_dealt = any(isinstance(events[index], Began) for index in deal)
        if moves and was_dealt and not isinstance(events[deal.stop], Conceded):
            return range(moves[-1], deal.stop)
    return None


def last_count(
    seated: SeatedLog[Any], seat: int | None, narrator: Narrator[Any], told: int
) -> list[str]:
    """Returns the lines that followed that deal's last move, in full."""
    match = seated.match
    if (span := last_count_span(match.events, told)) is None:
        return []
    again = Perspective(match, seat, seated.open_hands, narrator.in_full)
    events = match.events[: span.stop]
    again.catch_up(events[: span.start])
    lines = []
    while again.cursor < span.stop:
        lines.append(again.follow(again.next_passage(events)[0]).text)
    return lines[1:]
