"""Takes the program from its arguments to its first words. Slower imports come after those."""

import logging
import sys
from collections.abc import Sequence
from dataclasses import replace

import pygame

from game.cli import console
from game.cli.arguments import language_asked, parse
from game.cli.request import Arguments
from game.engine.errors import Refusal
from game.locales.players import adopt_languages
from game.locales.words import Words
from game.storage.crash_log import LogHandler, write_crash_log
from game.storage.folder import default_root
from game.storage.settings import Settings, stored_settings
from game.ui.devices import Devices
from game.ui.system_language import system_language

_BAD_INPUT, _FAILED, _INTERRUPTED = 2, 1, 130
_REPORTS = ("help", "version", "doctor", "replay")


def start(argv: Sequence[str] | None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    console.prepare()
    logging.getLogger("game").addHandler(LogHandler(default_root()))
    adopt_languages(default_root())
    settings = stored_settings(default_root())
    words = Words(language_asked(argv) or settings.language or system_language())
    try:
        arguments = parse(argv)
        if arguments.command == "language":
            from game.cli import translating

            return translating.run_command(arguments, words)
        if arguments.command in _REPORTS:
            from game.cli import reports

            console.report(arguments.command, reports.lines(arguments, words, settings), words)
            return 0
        return _run(arguments, replace(settings, **arguments.overrides), words)
    except Refusal as refusal:
        console.complain(words.refusal(refusal), words)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:  # It came before speech, or the event loop could not recover.
        log = write_crash_log(default_root(), error)
        console.complain(words("app-fatal", log=str(log or ""), reason=repr(error)), words)
        return _FAILED


def _run(arguments: Arguments, settings: Settings, words: Words) -> int:
    try:
        devices = Devices(settings, arguments.transcript)
    except pygame.error as error:
        console.complain(words("app-no-window", reason=str(error)), words)
        return _FAILED
    devices.say_name()
    from game.cli import program

    program.run(arguments, devices)
    return 0
