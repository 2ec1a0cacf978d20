"""Writes unexpected faults to sobremesa-errors.log."""

import contextlib
import logging
import platform
import tempfile
import time
import traceback
from pathlib import Path

from game.version import __version__


class LogHandler(logging.Handler):
    """Logs the faults that the game recovers from by itself, such as a broken message."""

    def __init__(self, root: Path) -> None:
        super().__init__()
        self._root = root

    def emit(self, record: logging.LogRecord) -> None:
        _append(self._root, f"{record.getMessage()}\n")


def write_crash_log(root: Path, error: BaseException) -> Path | None:
    return _append(root, "".join(traceback.format_exception(error)))


def _append(root: Path, fault: str) -> Path | None:
    """Adds a fault to the log, and returns the log's path or None.

    The log is in the data folder, or in the temporary folder if the data folder cannot be written.
    """
    heading = f"{time.ctime()}, Sobremesa {__version__}, Python {platform.python_version()}"
    entry = f"{heading}, {platform.platform()}\n{fault}\n"
    for folder in (root, None):
        with contextlib.suppress(OSError):
            path = Path(folder or tempfile.gettempdir()) / "sobremesa-errors.log"
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="replace") as file:
                file.write(entry)
            return path
    return None
