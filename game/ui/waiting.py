"""Sleeps until there is an event. pygame's own wait wakes a thousand times a second to look."""

import ctypes
import sys
from collections.abc import Callable
from functools import cache

import pygame


def next_event(milliseconds: int) -> pygame.Event:
    """NOEVENT if none came in that time."""
    if (wait := _sdl_wait()) is None:
        return pygame.event.wait(milliseconds)
    wait(None, milliseconds)  # With nowhere to put the event, SDL leaves it in the queue.
    return pygame.event.poll()


@cache
def _sdl_wait() -> Callable[[None, int], int] | None:
    """From the SDL that pygame has loaded, which elsewhere is found through its own module."""
    try:
        library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        return library.SDL_WaitEventTimeout
    except (OSError, AttributeError):
        return None
