"""Where an unexpected exception is written down."""

import contextlib
import platform
import tempfile
import time
import traceback
from pathlib import Path

from game.version import __version__


def write_crash_log(root: Path, error: BaseException) -> Path | None:
    """In the data folder, or in the temporary folder if that cannot be written."""
    heading = f"{time.ctime()}, Sobremesa {__version__}, Python {platform.python_version()}"
    entry = f"{heading}, {platform.platform()}\n{''.join(traceback.format_exception(error))}\n"
    for folder in (root, None):
        with contextlib.suppress(OSError):
            path = Path(folder or tempfile.gettempdir()) / "sobremesa-errors.log"
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="replace") as file:
                file.write(entry)
            return path
    return None
