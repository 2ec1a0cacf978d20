"""Tracks how far each passage that does not fit its box has been scrolled."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

import pygame


@dataclass
class Scroll:
    appeared_at: float
    # Until the player scrolls it, a caption follows the voice at this many letters a second.
    speed: float
    first: int = 0
    lines: Sequence[str] = ()
    room: int = 1
    box: pygame.Rect = field(default_factory=pygame.Rect)

    def can_turn(self, way: int) -> bool:
        return self.first > 0 if way < 0 else self.first + self.room < len(self.lines)

    def turn(self, way: int) -> None:
        """Scrolls up (-1) or down (1) by as many lines as the box shows."""
        self.speed = 0
        self.move_by(way * self.room)

    def move_by(self, lines: int) -> None:
        self.first = max(0, min(self.first + lines, len(self.lines) - self.room))

    def is_behind(self, now: float) -> bool:
        """Returns whether the voice has got past the lines that are shown."""
        shown = sum(len(line) + 1 for line in self.lines[: self.first + self.room])
        return self.can_turn(1) and (now - self.appeared_at) * self.speed >= shown


class Scrolls:
    """The passages on the screen. One that leaves it starts from its top when it returns."""

    def __init__(self) -> None:
        self._now = 0.0
        self._last: dict[Hashable, Scroll] = {}
        self._drawn: dict[Hashable, Scroll] = {}

    @property
    def on_screen(self) -> list[Scroll]:
        return list(self._last.values())

    def begin_frame(self, now: float) -> None:
        self._now, self._drawn = now, {}

    def end_frame(self) -> None:
        """Keeps the passages of this frame. It is not called for a frame that was dropped."""
        self._last = self._drawn

    def place(
        self, name: Hashable, lines: Sequence[str], room: int, box: pygame.Rect, speed: float
    ) -> Scroll:
        scroll = self._drawn[name] = self._last.get(name) or Scroll(self._now, speed)
        scroll.lines, scroll.room, scroll.box = lines, room, box
        scroll.move_by(0)  # The window may have grown.
        while scroll.is_behind(self._now):
            scroll.move_by(room)
        return scroll
