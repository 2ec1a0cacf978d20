"""Lets long work mark the ends of its steps, so that whoever runs it can stop it there."""

from collections.abc import Callable
from contextvars import ContextVar

# What this thread does between two steps. A background task may pause, and a frame be dropped.
between_steps: ContextVar[Callable[[], None]] = ContextVar("between_steps", default=lambda: None)


def end_step() -> None:
    """Marks the end of about a millisecond of work."""
    between_steps.get()()
