"""Runs a table's bots on a thread of their own, so that they think during the narration."""

import random
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from game.engine import registry
from game.engine.bot import Bot
from game.engine.match import Match
from game.table.seats import Seats


def bot_for(match: Match[Any], seats: Seats, seat: int, level: str) -> Bot[Any]:
    """Returns a seat's bot. Any two that are made for one seat of a match think alike."""
    setup, seed = match.setup, random.Random(f"{match.seed}/bot/{seat}").getrandbits(32)
    bot = registry.bot(setup.game, level, seed=seed, temper=seats[seat].temper)
    bot.is_beside_a_person = any(not seats[n].is_bot for n in setup.seats_of(setup.side_of(seat)))
    return bot


class BotSeats:
    def __init__(self, match: Match[Any], seats: Seats) -> None:
        self._match = match
        self._seats = seats
        self._bots: dict[int, Bot[Any]] = {}
        self._thread = ThreadPoolExecutor(1, "bot")
        self._thought: Future[str] | None = None
        self._thought_at = -1
        for index, seat in enumerate(seats):
            if seat.is_bot:
                self.seat(index, seat.kind)

    def __contains__(self, seat: object) -> bool:
        return seat in self._bots

    def __getitem__(self, seat: int) -> Bot[Any]:
        return self._bots[seat]

    @property
    def to_move(self) -> bool:
        return self._match.turn in self._bots

    def seat(self, seat: int, level: str) -> None:
        self._bots[seat] = bot_for(self._match, self._seats, seat, level)

    def unseat(self, seat: int) -> None:
        """Removes the bot that stood in for a person who is now back."""
        if bot := self._bots.pop(seat, None):
            bot.cancel()
            self._thought_at = -1

    def think(self) -> None:
        """Starts on the next move, unless that has begun and nothing has happened since."""
        seat, known = self._match.turn, len(self._match.events)
        if seat is not None and seat in self._bots and known != self._thought_at:
            self._thought = self._thread.submit(self._bots[seat].choose, self._match.view(seat))
            self._thought_at = known

    def decision(self) -> str | None:
        """Returns the bot's move, or None while it is still thinking."""
        self.think()
        return self._thought.result() if self._thought and self._thought.done() else None

    def close(self) -> None:
        for bot in self._bots.values():
            bot.cancel()
        self._thread.shutdown(wait=False, cancel_futures=True)
