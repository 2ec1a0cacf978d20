"""Arguments in, and the first words out. What takes longer to load is imported after them."""

import os

# Read by pygame as it is imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# And by numpy: its sums here are small, and more threads would only spin while a key waits.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import gc
import sys
from collections.abc import Sequence
from dataclasses import replace

import pygame

from game import console
from game.arguments import Arguments, language_asked, parse
from game.engine.errors import Refusal
from game.locales.words import Words, system_language
from game.storage.crash_log import write_crash_log
from game.storage.folder import default_root
from game.storage.settings import Settings, stored_settings
from game.ui.devices import Devices

_BAD_INPUT, _FAILED, _INTERRUPTED = 2, 1, 130
_REPORTS = ("help", "version", "doctor", "replay")


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    console.prepare()
    settings = stored_settings(default_root())
    words = Words(language_asked(argv) or settings.language or system_language())
    try:
        arguments = parse(argv)
        if arguments.command in _REPORTS:
            from game import reports

            console.report(arguments.command, reports.lines(arguments, words, settings), words)
            return 0
        return _run(arguments, replace(settings, **arguments.overrides), words)
    except Refusal as refusal:
        console.complain(words.refusal(refusal), words)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:  # Before there is speech, or beyond the event loop's own recovery.
        log = write_crash_log(default_root(), error)
        console.complain(words("app-fatal", log=str(log or ""), reason=repr(error)), words)
        return _FAILED


def _run(arguments: Arguments, settings: Settings, words: Words) -> int:
    gc.disable()  # Loading makes much that is kept, and no garbage.
    try:
        devices = Devices(settings, arguments.transcript)
    except pygame.error as error:
        console.complain(words("app-no-window", reason=str(error)), words)
        return _FAILED
    devices.say_name()
    from game import program

    program.run(arguments, devices)
    return 0
