"""Reads the command line, and either prints a report or wires the program together and runs it."""

import gc
import os
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    # Each library reads its variable as it is imported.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # numpy's sums here are small, and more threads would only spin while a key waits.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.disable()  # It is enabled at the first scene. Loading makes many objects but no garbage.
    try:
        from game.cli.start import start

        return start(argv)
    finally:
        gc.enable()
