"""The bots at a table, thinking on a thread of their own while the narration goes on."""

import random
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from game.engine.bot import Bot
from game.engine.match import Match
from game.table.seats import Seats


class BotSeats:
    def __init__(self, kind: type[Bot[Any]], match: Match[Any], seats: Seats) -> None:
        self._match = match
        self.bots = {
            index: kind(seat.kind, random.Random(f"{match.seed}/bot/{index}").getrandbits(32), 1.0)
            for index, seat in enumerate(seats)
            if seat.is_bot
        }
        self._thread = ThreadPoolExecutor(1, "bot")
        self._thought: Future[str] | None = None
        self._thought_at = -1

    @property
    def to_move(self) -> bool:
        return self._match.turn in self.bots

    def think(self) -> None:
        """Start on the next move, unless that has begun and nothing has happened since."""
        seat, known = self._match.turn, len(self._match.events)
        if seat is not None and seat in self.bots and known != self._thought_at:
            self._thought = self._thread.submit(self.bots[seat].choose, self._match.view(seat))
            self._thought_at = known

    def decision(self) -> str | None:
        """The move, once it is ready."""
        self.think()
        return self._thought.result() if self._thought and self._thought.done() else None

    def close(self) -> None:
        for bot in self.bots.values():
            bot.cancel()
        self._thread.shutdown(wait=False, cancel_futures=True)
