"""Asks the expert about some decisions, on a thread of its own."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic

import game
from game.engine.advice import Advice
from game.engine.view import V

# One seed for all, so that a hint and the review of that decision agree.
_SEED = 0


class Consultation(Generic[V]):
    def __init__(self, name: str, views: Iterable[V]) -> None:
        """`views` is read on the thread, so it may be slow to make."""
        self._expert = game.bot(name, "expert", seed=_SEED)
        self._cancelled = False
        thread = ThreadPoolExecutor(1, "advice")
        self._work = thread.submit(self._advise, views)
        thread.shutdown(wait=False)

    @property
    def is_done(self) -> bool:
        return self._work.done()

    def advice(self) -> list[tuple[V, Advice]]:
        return self._work.result()

    def cancel(self) -> None:
        self._cancelled = True
        self._expert.cancel()

    def _advise(self, views: Iterable[V]) -> list[tuple[V, Advice]]:
        return [(view, self._expert.advise(view)) for view in views if not self._cancelled]
