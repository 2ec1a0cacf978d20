"""The stream of a match's events to one guest. Nothing else sends events to a guest."""

from typing import Any

from game.engine.events import Moved, seen_by
from game.engine.wire import event_to_json
from game.net.protocol import EVENTS_A_MESSAGE
from game.net.server import Peer
from game.table.seated import SeatedLog


class Feed:
    def __init__(self, peer: Peer, seat: int) -> None:
        self.peer = peer
        self._seat = seat
        self._table: dict[str, Any] = {}
        # How many of the match's events have been filtered, and how many of those were sent.
        self._cursor = 0
        self._sent = 0

    def send_table(self, table: dict[str, Any]) -> None:
        """Sends the `table` message if it has changed.

        A new match starts again from its first event.
        """
        if table != self._table:
            if table["match"] != self._table.get("match"):
                self._cursor, self._sent = 0, 0
            self._table = table
            self.peer.send("table", **table)

    def send_events(self, seated: SeatedLog[Any]) -> None:
        """Sends the new events that the guest's seat may know."""
        events = seated.match.events
        fresh, self._cursor = events[self._cursor :], len(events)
        seen = [known for each in fresh if (known := seen_by(self._seat, each, seated.open_hands))]
        self.peer.allow_for(sum(isinstance(event, Moved) for event in seen))
        for first in range(0, len(seen), EVENTS_A_MESSAGE):
            batch = [event_to_json(event) for event in seen[first : first + EVENTS_A_MESSAGE]]
            more = first + len(batch) < len(seen)
            self.peer.send("events", start=self._sent, events=batch, more=more)
            self._sent += len(batch)
