"""Opens a file in the player's own text editor."""

import os
import sys
from pathlib import Path


def open_in_editor(path: Path) -> bool:
    import subprocess  # The launch does not need it.

    try:
        if sys.platform == "win32":
            try:
                os.startfile(path)
            except OSError:  # Nothing is set to open text files.
                subprocess.Popen(["notepad.exe", path])
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            subprocess.Popen([opener, path], stdin=quiet, stdout=quiet, stderr=quiet)
    except OSError:
        return False
    return True
