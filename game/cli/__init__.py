"""The command line, the commands that need no window, and the program wired together."""

import gc
import os
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    # Each is read as its library is imported.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # numpy's sums here are small, and more threads would only spin while a key waits.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.disable()  # Until the first scene: loading makes much that is kept, and no garbage.
    try:
        from game.cli.start import start

        return start(argv)
    finally:
        gc.enable()
