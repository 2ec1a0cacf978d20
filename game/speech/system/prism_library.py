"""Loads Prism, a library that reaches screen readers and voices, when it is first needed."""

import contextlib
import ctypes
import sys
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from game.speech.system.backend import GoneError

_MULTITHREADED = 0


class Prism:
    def create(self, name: str) -> Any:
        """Returns the Prism back end of this name, or None if it is missing or not running."""
        if self._context is not None:
            with contextlib.suppress(GoneError, KeyError), calling_prism():
                return self._context.create(self._context.id_of(name))
        return None

    @cached_property
    def _context(self) -> Any:
        try:
            import prism

            if sys.platform == "win32":  # Its SAPI takes COM for granted on the calling thread.
                ctypes.windll.ole32.CoInitializeEx(None, _MULTITHREADED)
            return prism.Context()
        except (ImportError, OSError, RuntimeError):
            return None


@contextlib.contextmanager
def calling_prism() -> Iterator[None]:
    """Turns Prism's errors into GoneError."""
    import prism

    try:
        yield
    except (prism.PrismError, ValueError, RuntimeError) as error:
        raise GoneError from error
