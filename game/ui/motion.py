"""Makes things slide to wherever they are next drawn."""

from collections.abc import Hashable
from typing import NamedTuple

from pygame import FRect

_SECONDS = 0.35


class _Slide(NamedTuple):
    start: FRect
    end: FRect
    began: float


class Motion:
    def __init__(self) -> None:
        self.moving = False
        self._now = self._seconds = 0.0
        self._last: dict[Hashable, _Slide] = {}
        self._drawn: dict[Hashable, _Slide] = {}

    def begin_frame(self, now: float, stretch: float) -> None:
        self._now, self._seconds, self.moving = now, _SECONDS * stretch, False
        self._last, self._drawn = self._drawn, {}

    def place(self, thing: Hashable, end: FRect, origin: FRect | None = None) -> FRect:
        """Where to draw a thing now. One not in the last frame comes from `origin`."""
        slide = self._last.get(thing) or _Slide(origin or end, end, self._now)
        if slide.end != end:
            slide = _Slide(self._position(slide), end, self._now)
        self._drawn[thing] = slide
        position = self._position(slide)
        self.moving |= position != end
        return position

    def _position(self, slide: _Slide) -> FRect:
        elapsed = self._now - slide.began
        if elapsed >= self._seconds:
            return slide.end
        eased = 1 - (1 - elapsed / self._seconds) ** 3
        start, end = slide.start, slide.end
        x, y, w, h = (start[index] + (end[index] - start[index]) * eased for index in range(4))
        return FRect(x, y, w, h)
