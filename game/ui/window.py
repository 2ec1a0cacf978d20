"""Opens the window, begins and ends its frames, and finds what the pointer is over."""

import contextlib
import os
import sys
from collections.abc import Callable

import pygame

from game.art.svg import art
from game.art.theme import Theme
from game.ui.canvas import Canvas, Point
from game.ui.motion import Motion
from game.ui.pictures import rendered
from game.ui.scrolls import Scroll, Scrolls

_USUAL_SIZE = (1120, 800)
_SMALLEST_SIZE = (800, 600)


class Window:
    def __init__(self, title: str) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_MOUSE_DOUBLE_CLICK_RADIUS", "8")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = title  # pygame would call us "main.py".
        os.environ["SDL_QUIT_ON_LAST_WINDOW_CLOSE"] = "0"  # The loop may have to warn first.
        if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
            # X11 takes our pixels as they are; going through OpenGL only slows the start.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.init()
        pygame.font.init()
        desktop = pygame.display.get_desktop_sizes()[0]
        # Sizes are in pixels on Windows, where a dense display has very many.
        growth = max(1, 0.74 * desktop[1] / _USUAL_SIZE[1])
        size = [
            max(least, int(min(usual * growth, room * 0.9)))
            for least, usual, room in zip(_SMALLEST_SIZE, _USUAL_SIZE, desktop, strict=True)
        ]
        # It has its title from the start, since a screen reader announces the window as it appears.
        self.native = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self.is_full_screen = False
        self.motion = Motion()
        self.scrolls = Scrolls()
        self.canvas: Canvas | None = None
        self._pointer: Point = (-1, -1)
        self._shows_hand = False
        self._last_clicked: pygame.Rect | None = None
        if sys.platform == "win32":
            from game.ui.emulated_keys import EmulatedKeys

            self._emulated_keys = EmulatedKeys()

    def begin_frame(
        self, theme: Theme, text_scale: float, must_yield: Callable[[], bool]
    ) -> Canvas:
        if self.canvas is None:  # These wait for the first frame, so as not to delay speech.
            self.native.minimum_size = _SMALLEST_SIZE
            self.native.set_icon(rendered(art("oro"), (64, 64)))
        surface = self.native.get_surface()
        self.canvas = Canvas(
            surface, theme, text_scale, self.motion, self.scrolls, self._pointer, must_yield
        )
        self.canvas.last_clicked = self._last_clicked
        return self.canvas

    def end_frame(self) -> None:
        self.motion.end_frame()
        self.scrolls.end_frame()
        self.native.flip()
        if self._shows_hand != (wanted := self._hotspot() is not None):
            self._shows_hand = wanted
            with contextlib.suppress(pygame.error):  # Not every display has the system's pointers.
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if wanted else pygame.SYSTEM_CURSOR_ARROW
                )

    def point_at(self, position: Point) -> bool:
        """Moves the pointer. Returns whether it came to, or left, something that is clickable."""
        before = self._hotspot()
        # A high-density display has more pixels than the pointer has positions.
        density = self.native.get_surface().width / self.native.size[0]
        self._pointer = (position[0] * density, position[1] * density)
        return self._hotspot() is not before

    def click(self, is_second_click: bool) -> Callable[[], None] | None:
        """Returns the action under the pointer, if any.

        The second half of a double click must not act on what the first half has uncovered.
        """
        hotspot = self._hotspot()
        if hotspot is None or self.canvas is None:
            return None
        if is_second_click and hotspot[0] not in self.canvas.repeating:
            return None
        self._last_clicked = hotspot[0]
        return hotspot[1]

    def pointed_scroll(self) -> Scroll | None:
        return next((s for s in self.scrolls.on_screen if s.box.collidepoint(self._pointer)), None)

    def toggle_full_screen(self) -> None:
        self.is_full_screen = not self.is_full_screen
        if self.is_full_screen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def close(self) -> None:
        if sys.platform == "win32":
            self._emulated_keys.close()
        self.native.destroy()

    def _hotspot(self) -> tuple[pygame.Rect, Callable[[], None]] | None:
        hotspots = reversed(self.canvas.hotspots) if self.canvas else iter(())
        return next((spot for spot in hotspots if spot[0].collidepoint(self._pointer)), None)
