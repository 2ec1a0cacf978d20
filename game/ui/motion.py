"""Makes things slide to wherever they are next drawn."""

import math
from collections.abc import Hashable
from typing import NamedTuple

from pygame import FRect

_SECONDS = 0.35
_LONGEST_SECONDS = 0.8


class _Slide(NamedTuple):
    start: FRect
    end: FRect
    began: float
    seconds: float


class Motion:
    def __init__(self) -> None:
        self.moving = False
        self._now = self._stretch = 0.0
        self._last: dict[Hashable, _Slide] = {}
        self._drawn: dict[Hashable, _Slide] = {}

    def begin_frame(self, now: float, stretch: float) -> None:
        self._now, self._stretch, self.moving = now, stretch, False
        self._drawn = {}

    def end_frame(self) -> None:
        """Keeps this frame's places for the next. It is not called for a frame that was dropped."""
        self._last = self._drawn

    def place(
        self, thing: Hashable, end: FRect, origin: FRect | None = None, speed: float | None = None
    ) -> FRect:
        """Returns where to draw a thing now. One that is new this frame comes from `origin`."""
        slide = self._last.get(thing)
        if slide is None or slide.end != end:
            start = self._position(slide) if slide else origin or end
            distance = math.dist(start.center, end.center)
            seconds = min(distance / speed, _LONGEST_SECONDS) if speed else _SECONDS
            slide = _Slide(start, end, self._now, seconds)
        self._drawn[thing] = slide
        position = self._position(slide)
        self.moving |= position != end
        return position

    def last_place(self, thing: Hashable) -> FRect | None:
        """Returns where a thing was going in the last frame, if it was in it."""
        slide = self._last.get(thing)
        return slide.end if slide else None

    def is_on_its_way(self, thing: Hashable, end: FRect) -> bool:
        """Returns whether a thing that was in the last frame has yet to reach this place."""
        slide = self._last.get(thing)
        return slide is not None and self._stretch > 0 and self._position(slide) != end

    def _position(self, slide: _Slide) -> FRect:
        elapsed, seconds = self._now - slide.began, slide.seconds * self._stretch
        if elapsed >= seconds:
            return slide.end
        eased = 1 - (1 - elapsed / seconds) ** 2
        start, end = slide.start, slide.end
        x, y, w, h = (start[index] + (end[index] - start[index]) * eased for index in range(4))
        return FRect(x, y, w, h)
