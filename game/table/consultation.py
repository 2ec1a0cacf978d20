"""Asks a bot about some decisions, on a thread of its own."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Generic

from game.engine import registry
from game.engine.advice import Advice, Levels
from game.engine.bot import Bot
from game.engine.view import V
from game.table.seats import Seats

# Every consultation has the same seed, so that a hint and the review of that decision agree.
_SEED = 0


def levels_of(seats: Seats) -> Levels:
    return tuple(seat.kind if seat.is_bot else None for seat in seats)


class Consultation(Generic[V]):
    def __init__(
        self, bot: Bot[V], ask: Callable[[V], Advice], views: Iterable[V], count: int
    ) -> None:
        """The `count` views are read on the thread, so they may be slow to make."""
        self._count = count
        self._advice: list[tuple[V, Advice]] = []
        self._bot, self._ask = bot, ask
        self._cancelled = False
        thread = ThreadPoolExecutor(1, "advice")
        self._work = thread.submit(self._advise, views)
        thread.shutdown(wait=False)

    @property
    def is_done(self) -> bool:
        return self._work.done()

    @property
    def share_done(self) -> float:
        return min(len(self._advice) / max(self._count, 1), 1)

    def advice(self) -> list[tuple[V, Advice]]:
        self._work.result()
        return self._advice

    def cancel(self) -> None:
        self._cancelled = True
        self._bot.cancel()

    def _advise(self, views: Iterable[V]) -> None:
        for view in views:
            if self._cancelled:
                return
            self._advice.append((view, self._ask(view)))


def ask_the_expert(name: str, seats: Seats, views: Iterable[V], count: int = 1) -> Consultation[V]:
    expert = registry.bot(name, "expert", seed=_SEED)
    return Consultation(expert, partial(expert.advise, levels=levels_of(seats)), views, count)
