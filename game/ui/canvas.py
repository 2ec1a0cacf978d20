"""One frame being drawn, in units that scale with the window, and what can be clicked in it."""

from collections.abc import Callable, Hashable

import pygame
from pygame import FRect

from game.ui import pictures
from game.ui.motion import Motion
from game.ui.theme import Theme
from game.ui.typeset import typeset

# Every window is at least this large in canvas units.
_LEAST_WIDTH, _LEAST_HEIGHT = 1000, 750
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
Point = tuple[float, float]
_backdrops: dict[Hashable, pygame.Surface] = {}


class FrameGivenUp(Exception):
    """Something more urgent than this frame is waiting."""


class Canvas:
    def __init__(
        self,
        surface: pygame.Surface,
        theme: Theme,
        text_scale: float,
        motion: Motion,
        pointer: Point = (-1, -1),
        must_yield: Callable[[], bool] = bool,
    ) -> None:
        """`must_yield` is asked before each stroke, and raises FrameGivenUp by saying yes."""
        self.surface = surface
        self.theme = theme
        self.text_scale = text_scale
        self.motion = motion
        self.scale = min(surface.width / _LEAST_WIDTH, surface.height / _LEAST_HEIGHT)
        self.area = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        # In pixels; a later one lies over an earlier one.
        self.hotspots: list[tuple[pygame.Rect, Callable[[], None]]] = []
        # Those that may well be clicked twice running, such as a plus.
        self.repeating: list[pygame.Rect] = []
        self.clipped: list[str] = []
        self._pointer = pointer
        self._must_yield = must_yield
        surface.fill(theme.ground)

    def line(self, size: float = 22) -> float:
        """The height of a line of text at the player's size."""
        return 1.3 * size * self.text_scale

    def pixels(self, rect: FRect) -> pygame.Rect:
        if self._must_yield():
            raise FrameGivenUp
        x, y, w, h = (round(rect[index] * self.scale) for index in range(4))
        return pygame.Rect(x, y, max(w, 1), max(h, 1))

    def panel(
        self, rect: FRect, fill: str, edge: str | None = None, width: float = 2, radius: float = 12
    ) -> None:
        edge_width = max(1, round(width * self.scale)) if edge else 0
        corner = round(radius * self.scale)
        pictures.draw_rounded(self.surface, self.pixels(rect), corner, fill, edge or "", edge_width)

    def plate(self, rect: FRect, lit: bool) -> str:
        """A lit plate is dark on light, with a thick edge. Returns the ink to write on it with."""
        theme = self.theme
        self.panel(rect, *((theme.accent, theme.ink, 4) if lit else (theme.panel, theme.edge, 2)))
        return theme.dark_ink if lit else theme.ink

    def ring(self, rect: FRect) -> None:
        """A focus mark that shows on light and on dark."""
        for colour, width, grow in ((self.theme.dark_ink, 11, 6), (self.theme.accent, 6, 2)):
            box, corner = self.pixels(rect.inflate(grow, grow)), round(12 * self.scale)
            pygame.draw.rect(self.surface, colour, box, round(width * self.scale), corner)

    def text(
        self,
        text: str,
        rect: FRect,
        size: float = 22,
        colour: str | None = None,
        *,
        bold: bool = False,
        align: float = CENTRE,
    ) -> None:
        if not text:
            return
        box, pixels = self.pixels(rect), max(1, round(size * self.text_scale * self.scale))
        image, clipped = typeset(text, box.size, pixels, colour or self.theme.ink, bold, align)
        if clipped:
            self.clipped.append(text)
        position = box.x + (box.w - image.width) * align, box.centery - image.height / 2
        self.surface.blit(image, position)

    def picture(self, source: str, rect: FRect) -> None:
        box = self.pixels(rect)
        image = pictures.rendered(source, box.size)
        self.surface.blit(image, image.get_rect(center=box.center))

    def backdrop(self, name: Hashable, rect: FRect, draw: Callable[[], None]) -> None:
        """Something slow to draw that seldom changes. The last one is kept, and copied."""
        box = self.pixels(rect).clip(self.surface.get_rect())
        key = (name, tuple(box), self.scale, self.theme, self.text_scale)
        if key in _backdrops:
            self.surface.blit(_backdrops[key], box)
        else:
            draw()
            _backdrops.clear()
            _backdrops[key] = self.surface.subsurface(box).copy()

    def hotspot(self, rect: FRect, act: Callable[[], None]) -> None:
        self.hotspots.append((self.pixels(rect), act))

    def is_pointed_at(self, rect: FRect) -> bool:
        return self.pixels(rect).collidepoint(self._pointer)

    def button(
        self,
        label: str,
        rect: FRect,
        act: Callable[[], None],
        *,
        focused: bool = False,
        value: str = "",
        size: float = 22,
        align: float = CENTRE,
        repeats: bool = False,
    ) -> None:
        theme = self.theme
        self.repeating += [self.pixels(rect)] * repeats
        if focused:
            self.panel(rect, theme.accent, theme.ink, width=4)
        else:
            self.panel(rect, theme.hover if self.is_pointed_at(rect) else theme.button, theme.edge)
        ink, inside = theme.dark_ink if focused else theme.ink, rect.inflate(-24, -6)
        if value:
            share = min(max(len(value) / (len(value) + len(label)), 0.25), 0.6)
            right = FRect(inside.right - inside.w * share, inside.y, inside.w * share, inside.h)
            self.text(value, right, size, ink if focused else theme.accent, bold=True, align=RIGHT)
            inside, align = FRect(inside.x, inside.y, inside.w - right.w - 10, inside.h), LEFT
        self.text(label, inside, size, ink, bold=focused, align=align)
        self.hotspot(rect, act)
