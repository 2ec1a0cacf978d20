"""Asks the expert about some decisions, on a thread of its own."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic

from game.engine import registry
from game.engine.advice import Advice, Levels
from game.engine.view import V
from game.table.seats import Seats

# Every consultation has the same seed, so that a hint and the review of that decision agree.
_SEED = 0


def levels_of(seats: Seats) -> Levels:
    return tuple(seat.kind if seat.is_bot else None for seat in seats)


class Consultation(Generic[V]):
    def __init__(self, name: str, seats: Seats, views: Iterable[V], count: int = 1) -> None:
        """The `count` views are read on the thread, so they may be slow to make."""
        self._count = count
        self._levels = levels_of(seats)
        self._advice: list[tuple[V, Advice]] = []
        self._expert = registry.bot(name, "expert", seed=_SEED)
        self._cancelled = False
        thread = ThreadPoolExecutor(1, "advice")
        self._work = thread.submit(self._advise, views)
        thread.shutdown(wait=False)

    @property
    def is_done(self) -> bool:
        return self._work.done()

    @property
    def share_done(self) -> float:
        return len(self._advice) / max(self._count, 1)

    def advice(self) -> list[tuple[V, Advice]]:
        self._work.result()
        return self._advice

    def cancel(self) -> None:
        self._cancelled = True
        self._expert.cancel()

    def _advise(self, views: Iterable[V]) -> None:
        for view in views:
            if self._cancelled:
                return
            self._advice.append((view, self._expert.advise(view, self._levels)))
