"""Shows reports and errors outside the game's window, even in Sobremesa.exe, with no console."""

import contextlib
import io
import sys

import pygame

from game.locales.words import Words
from game.storage import files
from game.storage.folder import default_root
from game.ui.desktop import open_in_editor
from game.ui.terminal import print_to


def prepare() -> None:
    """Lets the standard streams print any text without raising an encoding error."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            only_ascii = stream.encoding.lower() in ("ascii", "ansi_x3.4-1968")
            stream.reconfigure(encoding="utf-8" if only_ascii else None, errors="replace")


def report(name: str, lines: list[str], words: Words) -> None:
    """Prints a report. With no console, writes it to a text file and opens that in an editor."""
    if sys.stdout is not None:
        print_to(sys.stdout, "\n".join(lines))
        return
    path = default_root() / f"{name}.txt"
    try:
        files.write_atomically(path, files.for_editor(lines))
    except OSError:
        _message_box("\n".join(lines), words)
    else:
        if not open_in_editor(path):
            _message_box(words("app-report-saved", path=str(path)), words)


def complain(trouble: str, words: Words) -> None:
    """Prints an error, and shows it in a message box if nobody would see what is printed."""
    if sys.stderr is not None:
        print_to(sys.stderr, trouble)
    # An executable is launched by its icon, and then nobody sees what it prints.
    if sys.stderr is None or (getattr(sys, "frozen", False) and len(sys.argv) == 1):
        _message_box(trouble, words)


def _message_box(text: str, words: Words) -> None:
    """Shows the system's own message box, which a screen reader reads out by itself."""
    if sys.platform == "win32":
        import ctypes

        in_front = 0x10000
        ctypes.windll.user32.MessageBoxW(None, text, words("app-name"), in_front)
    else:
        with contextlib.suppress(pygame.error):
            pygame.display.message_box(words("app-name"), text)
