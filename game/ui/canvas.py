"""Draws one frame, in units that scale with the window, and records what can be clicked."""

from collections.abc import Callable, Hashable
from functools import partial

import pygame
from pygame import FRect

from game.art.svg import svg
from game.art.theme import Theme
from game.ui import pictures, typeset
from game.ui.fonts import Lettering
from game.ui.layout import columns, cut_bottom, cut_left, cut_right, rows
from game.ui.motion import Motion
from game.ui.scrolls import Scrolls

# Every window is at least this large in canvas units.
_LEAST_WIDTH, _LEAST_HEIGHT = 1000, 750
# This is the scale of the smallest window.
_LEAST_SCALE = 0.8
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_ARROW_SIDE = 40
_STAR = "M12 1.5l3 7.2 7.6.6-5.8 5 1.8 7.6-6.6-4.1-6.6 4.1 1.8-7.6-5.8-5 7.6-.6z"
_STAR_SIDE = 34
# What a button keeps clear round its text, and between a label and its value.
_PADDING, _VALUE_GAP = (24, 6), 20
Point = tuple[float, float]
_backdrops: dict[Hashable, pygame.Surface] = {}


class FrameGivenUp(Exception):
    """Abandons the frame being drawn, because a key is waiting."""


class Canvas:
    def __init__(
        self,
        surface: pygame.Surface,
        theme: Theme,
        text_scale: float,
        motion: Motion,
        scrolls: Scrolls,
        pointer: Point = (-1, -1),
        must_yield: Callable[[], bool] = bool,
    ) -> None:
        """`must_yield` is called before each stroke. If it is true, FrameGivenUp is raised."""
        self.surface = surface
        self.theme = theme
        self.text_scale = text_scale
        self.motion = motion
        self._scrolls = scrolls
        self.scale = min(surface.width / _LEAST_WIDTH, surface.height / _LEAST_HEIGHT)
        self.area = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        # The clickable areas, in pixels. A later one lies over an earlier one.
        self.hotspots: list[tuple[pygame.Rect, Callable[[], None]]] = []
        # The hotspots that may well be clicked twice running, such as a plus.
        self.repeating: list[pygame.Rect] = []
        # The last hotspot that was clicked, in this frame or any before it.
        self.last_clicked: pygame.Rect | None = None
        self.clipped: list[str] = []
        # Whether the page has drawn the table's QR code, so that the frame need not.
        self.has_way_in = False
        # This turns text round, but not the table: what is on the left is heard on the left.
        self.is_right_to_left = False
        self._pointer = pointer
        self._must_yield = must_yield
        surface.fill(theme.ground)

    def line(self, size: float = 22) -> float:
        """Returns the height of a line of text at the player's size."""
        return 1.3 * size * self.text_scale

    def look_for_a_key(self) -> None:
        """Raises FrameGivenUp if a key is waiting."""
        if self._must_yield():
            raise FrameGivenUp

    def pixels(self, rect: FRect) -> pygame.Rect:
        self.look_for_a_key()
        x, y, w, h = (round(rect[index] * self.scale) for index in range(4))
        return pygame.Rect(x, y, max(w, 1), max(h, 1))

    def panel(
        self, rect: FRect, fill: str, edge: str | None = None, width: float = 2, radius: float = 12
    ) -> None:
        edge_width = max(1, round(width * self.scale)) if edge else 0
        corner = round(radius * self.scale)
        pictures.draw_rounded(self.surface, self.pixels(rect), corner, fill, edge or "", edge_width)

    def plate(self, rect: FRect, lit: bool) -> str:
        """Draws a plate, light with a thick edge if `lit`. Returns the ink to write on it with."""
        theme = self.theme
        self.panel(rect, *((theme.accent, theme.ink, 4) if lit else (theme.panel, theme.edge, 2)))
        return theme.dark_ink if lit else theme.ink

    def ring(self, rect: FRect) -> None:
        """Draws a focus mark that shows on light and on dark."""
        for colour, width, grow in ((self.theme.dark_ink, 11, 6), (self.theme.accent, 6, 2)):
            box, corner = self.pixels(rect.inflate(grow, grow)), round(12 * self.scale)
            pygame.draw.rect(self.surface, colour, box, round(width * self.scale), corner)

    def star(self, rect: FRect) -> None:
        """Marks a card or a button as advised, on its upper right corner."""
        colours = f'fill="{self.theme.accent}" stroke="{self.theme.dark_ink}" stroke-width="1.6"'
        place = FRect(rect.right - _STAR_SIDE + 6, rect.y - 8, _STAR_SIDE, _STAR_SIDE)
        self.picture(svg(24, 24, f'<path d="{_STAR}" {colours} stroke-linejoin="round"/>'), place)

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
        """Draws a label, which is made smaller if its place is too tight for it."""
        if text:
            box = self.pixels(rect)
            label = typeset.label(text, box.size, self.lettering(size, bold))
            self.clipped += [text] * label.clipped
            self._write(label, box, colour, align)

    def passage(
        self,
        text: str,
        rect: FRect,
        size: float = 22,
        colour: str | None = None,
        *,
        bold: bool = False,
        align: float = CENTRE,
        speed: float = 0,
    ) -> FRect:
        """Draws text that keeps the player's size, and scrolls if it must. Returns its box.

        With a `speed`, in letters a second, it scrolls by itself.
        """
        box, wanted = self.pixels(rect), self.lettering(size, bold)
        if wanted.height > box.h:  # Not even a line would show.
            wanted = typeset.label(" ", box.size, wanted).lettering
        whole = typeset.passage(text, box.w, wanted)
        if whole.height > box.h and len(whole.lines) > 1:
            is_low = rect.h < 1.4 * _ARROW_SIDE
            bar, rect = cut_right(rect, _ARROW_SIDE * (1 + is_low), 6)
            box = self.pixels(rect)
            whole = typeset.passage(text, box.w, wanted)
            room = max(box.h // whole.lettering.height, 1)
            scroll = self._scrolls.place((text, speed), whole.lines, room, box, speed)
            whole = whole._replace(lines=whole.lines[scroll.first : scroll.first + room])
            for way, place in zip((-1, 1), (columns if is_low else rows)(bar, 2, 4), strict=True):
                if scroll.can_turn(way):
                    self.arrow(way, place, partial(scroll.turn, way))
        self._write(whole, box, colour, 1 - align if self.is_right_to_left else align)
        return rect

    def cut_start(self, area: FRect, width: float) -> tuple[FRect, FRect]:
        """Returns a strip at the side where the language's lines start, and the rest."""
        return (cut_right if self.is_right_to_left else cut_left)(area, width)

    def lettering(self, size: float, bold: bool) -> Lettering:
        pixels = max(1, round(size * self.text_scale * self.scale))
        return Lettering(pixels, bold, self.is_right_to_left)

    def width_of(self, text: str, size: float = 22, bold: bool = False) -> float:
        """Returns the width of text on one line at the player's size, allowing for rounding."""
        return (self.lettering(size, bold).width(text) + 1) / self.scale

    def height_of(self, text: str, width: float, size: float = 22, bold: bool = False) -> float:
        """Returns the height of text wrapped to a width, allowing for rounding."""
        box = self.pixels(FRect(0, 0, width, 0))
        return (typeset.passage(text, box.w, self.lettering(size, bold)).height + 1) / self.scale

    def picture(self, source: str, rect: FRect) -> None:
        box = self.pixels(rect)
        image = pictures.rendered(source, box.size)
        self.surface.blit(image, image.get_rect(center=box.center))

    def backdrop(self, name: Hashable, rect: FRect, draw: Callable[[], None]) -> None:
        """Draws something slow that seldom changes, by copying the last one if it is the same."""
        box = self.pixels(rect).clip(self.surface.get_rect())
        key = (name, tuple(box), self.scale, self.theme, self.text_scale, self.is_right_to_left)
        if key in _backdrops:
            self.surface.blit(_backdrops[key], box)
        else:
            draw()
            _backdrops.clear()
            _backdrops[key] = self.surface.subsurface(box).copy()

    def miniature(self, rect: FRect, least: Point, draw: Callable[["Canvas"], None]) -> None:
        """Fills a box with a still picture of a canvas of at least `least` units.

        Its text has the usual size, and nothing in it can be clicked.
        """
        box = self.pixels(rect)
        scale = min(box.w / least[0], box.h / least[1])
        # Labels could not shrink to fit at a smaller scale, so the finished picture is shrunk.
        excess = max(_LEAST_SCALE / scale, 1)
        surface = pygame.Surface((round(box.w * excess), round(box.h * excess)), pygame.SRCALPHA)
        small = Canvas(surface, self.theme, 1, Motion(), Scrolls(), must_yield=self._must_yield)
        small.scale, small.is_right_to_left = scale * excess, self.is_right_to_left
        small.area = FRect(0, 0, box.w / scale, box.h / scale)
        surface.fill((0, 0, 0, 0))  # Shrinking would change the ground's colour a little.
        draw(small)
        self.clipped += small.clipped
        self.surface.blit(pygame.transform.smoothscale(surface, box.size), box)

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
        wraps: bool = False,
    ) -> None:
        """Draws a button. If it `wraps`, its label keeps its size and needs `button_height`."""
        theme = self.theme
        self.repeating += [self.pixels(rect)] * repeats
        if focused:
            self.panel(rect, theme.accent, theme.ink, width=4)
        else:
            self.panel(rect, theme.hover if self.is_pointed_at(rect) else theme.button, theme.edge)
        self.hotspot(rect, act)
        ink = theme.dark_ink if focused else theme.ink
        inside = rect.inflate(-_PADDING[0], -_PADDING[1])
        if value:
            align, below = LEFT, self._value_height(label, value, inside.w, size)
            if not below:
                cut = cut_left if self.is_right_to_left else cut_right
                place, inside = cut(inside, self.width_of(value, size, bold=True))
            elif below + self.height_of(label, inside.w, size, bold=True) <= inside.h + 0.01:
                place, inside = cut_bottom(inside, below, 0)
            else:  # The two scroll as one.
                label, value = f"{label}\n{value}", ""
        if value:
            self.passage(
                value, place, size, ink if focused else theme.accent, bold=True, align=RIGHT
            )
        (self.passage if wraps else self.text)(label, inside, size, ink, bold=focused, align=align)

    def button_height(self, label: str, value: str, width: float, size: float) -> float:
        """Returns the height that a button needs when focused, so rows stay put as focus moves."""
        width -= _PADDING[0]
        text = self.height_of(label, width, size, bold=True)
        return text + self._value_height(label, value, width, size) + _PADDING[1]

    def arrow(self, way: int, rect: FRect, act: Callable[[], None]) -> None:
        """Draws a button that turns a page up (-1) or down (1)."""
        shape = "M0 8L5 2L10 8z" if way < 0 else "M0 2L5 8L10 2z"
        self.button("", rect, act, repeats=True)
        self.picture(
            svg(10, 10, f'<path d="{shape}" fill="{self.theme.ink}"/>'), rect.inflate(-20, -8)
        )

    def _value_height(self, label: str, value: str, width: float, size: float) -> float:
        """Returns the height that a value takes under its label, or 0 if it fits beside it."""
        beside = sum(self.width_of(each, size, bold=True) for each in (label, value)) + _VALUE_GAP
        return self.height_of(value, width, size, bold=True) if value and beside > width else 0

    def _write(
        self, text: typeset.Typeset, box: pygame.Rect, colour: str | None, align: float
    ) -> None:
        top = box.centery - text.height // 2
        for row, line in enumerate(text.lines):
            image = typeset.rendered(line, text.lettering, colour or self.theme.ink)
            x = box.x + max(box.w - image.width, 0) * align
            self.surface.blit(image, (x, top + row * image.height), (0, 0, box.w, image.height))
