"""Sleeps until there is an event. pygame's own wait wakes a thousand times a second to look."""

import ctypes
import sys
from collections.abc import Callable
from functools import cache

import pygame


def next_event(milliseconds: int) -> pygame.Event:
    """Waits up to this long for an event. Returns a NOEVENT if none comes."""
    if (wait := _sdl_wait()) is None:
        return pygame.event.wait(milliseconds)
    wait(None, milliseconds)  # With nowhere to put the event, SDL leaves it in the queue.
    return pygame.event.poll()


@cache
def _sdl_wait() -> Callable[[None, int], int] | None:
    """Returns SDL_WaitEventTimeout from the SDL that pygame has loaded, or None.

    Outside Windows, the symbol is found through pygame's own extension module.
    """
    try:
        library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        return library.SDL_WaitEventTimeout
    except (OSError, AttributeError):
        return None
