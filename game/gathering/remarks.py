"""Keeps what people say around the game, and limits its length and its rate."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from game.locales.names import tidy_name

APPLAUSE, GROAN, TEASE, LINE = KINDS = ("applause", "groan", "tease", "line")
LONGEST_LINE = 80
# One person may make this many remarks in this many seconds.
MOST_REMARKS, IN_SECONDS = 3, 30
_MOST_KEPT = 32


class Remark(NamedTuple):
    name: str
    # It is None for somebody who only watches.
    seat: int | None
    kind: str
    text: str = ""
    # Which of the ready-made lines a tease is. Each listener gets it in their own language.
    way: int = 0


def tidy_line(text: str) -> str:
    """Returns typed text as one line, no longer than a remark may be."""
    return tidy_name(text[: 2 * LONGEST_LINE])[:LONGEST_LINE].strip()


class Remarks:
    """Each reader remembers the `count` that it has reached, and asks for those since."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.count = 0
        self._clock = clock
        self._latest: deque[tuple[float, Remark]] = deque(maxlen=_MOST_KEPT)

    def add(self, remark: Remark) -> bool:
        """Returns False, and adds nothing, if it says nothing or its speaker has said too much."""
        remark = remark._replace(text=tidy_line(remark.text) if remark.kind == LINE else "")
        since = self._clock() - IN_SECONDS
        lately = sum(at > since and each[:2] == remark[:2] for at, each in self._latest)
        is_empty = remark.kind not in KINDS or (remark.kind == LINE and not remark.text)
        if is_empty or lately >= MOST_REMARKS:
            return False
        self._latest.append((self._clock(), remark))
        self.count += 1
        return True

    def since(self, count: int) -> list[Remark]:
        new = self.count - count
        return [remark for _, remark in self._latest][-new:] if new else []
