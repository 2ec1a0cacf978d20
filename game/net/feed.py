"""The stream of a table's news and events to one guest. Nothing else sends events to a guest."""

from typing import Any

from game.engine.events import Moved, seen_by
from game.engine.wire import event_to_json
from game.gathering.news import News
from game.gathering.remarks import Remarks
from game.net.protocol import EVENTS_A_MESSAGE
from game.net.server import Peer
from game.table.partners_reasons import Answer
from game.table.seated import SeatedLog


class Feed:
    def __init__(self, peer: Peer, remarks: Remarks) -> None:
        self.peer = peer
        # A bot's reasons that the guest has asked for, until they are sent.
        self.answer: Answer | None = None
        self._remarks, self._remarks_sent = remarks, remarks.count
        self._table: dict[str, Any] = {}
        # The match and the seat whose events are being sent.
        self._following: object = None
        # How many of the match's events have been filtered, and how many of those were sent.
        self._cursor = 0
        self._sent = 0

    def send_table(self, table: dict[str, Any]) -> None:
        """Sends the `table` message if it has changed."""
        if table != self._table:
            if not table["match"]:
                self._following = None
            self._table = table
            self.peer.send("table", **table)

    def send_news(self, news: list[News]) -> None:
        for each in news:
            self.peer.send("news", **each._asdict())

    def send_talk(self) -> None:
        """Sends the new remarks, and the answer that was asked for if it is ready."""
        for name, seat, kind, text, way in self._remarks.since(self._remarks_sent):
            place = -1 if seat is None else seat
            self.peer.send("remark", name=name, seat=place, what=kind, text=text, way=way)
        self.skip_remarks()
        if self.answer and (line := self.answer.line()) is not None:
            self.answer = None
            self.peer.send("answer", text=line)

    def skip_remarks(self) -> None:
        self._remarks_sent = self._remarks.count

    def send_events(self, seated: SeatedLog[Any], seat: int | None) -> None:
        """Sends the new events that a seat, or a watcher, may know.

        Another match, or the same one taken back, starts again from its first event.
        """
        if (following := (seated.match, seat)) != self._following:
            self._following, self._cursor, self._sent = following, 0, 0
        events = seated.match.events
        fresh, self._cursor = events[self._cursor :], len(events)
        seen = [known for each in fresh if (known := seen_by(seat, each, seated.open_hands))]
        self.peer.allow_for(sum(isinstance(event, Moved) for event in seen))
        for first in range(0, len(seen), EVENTS_A_MESSAGE):
            batch = [event_to_json(event) for event in seen[first : first + EVENTS_A_MESSAGE]]
            more = first + len(batch) < len(seen)
            self.peer.send("events", start=self._sent, events=batch, more=more)
            self._sent += len(batch)
