"""Arguments in, the app wired together."""

import os

# Read by pygame as it is imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import sys
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game import console, reports
from game.arguments import Arguments, language_asked, parse
from game.engine.errors import Refusal
from game.locales.words import Words, system_language
from game.net.invitation import Invitation
from game.scenes import saves_menu
from game.scenes.friendly import Friendly
from game.scenes.games import all_actions, open_table
from game.scenes.learning.lessons_menu import learn
from game.scenes.main_menu import MainMenu
from game.scenes.occasion import ASK
from game.scenes.welcome import LanguageQuestion
from game.storage.crash_log import write_crash_log
from game.storage.folder import DataFolder, cause_of, default_root
from game.storage.settings import stored_settings
from game.telling.transcript import Transcript
from game.ui import memory
from game.ui.app import App
from game.ui.loop import Loop

_BAD_INPUT, _FAILED, _INTERRUPTED = 2, 1, 130
# A thinking bot then delays the answer to a key by half a millisecond, not five.
_SWITCH_SECONDS = 0.0005


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    console.prepare()
    settings = stored_settings(default_root())
    words = Words(language_asked(argv) or settings.language or system_language())
    try:
        arguments = parse(argv)
        if arguments.command in reports.COMMANDS:
            console.report(arguments.command, reports.lines(arguments, words, settings), words)
            return 0
        return _run(arguments, words)
    except Refusal as refusal:
        console.complain(words.refusal(refusal), words)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:  # Before there is speech, or beyond the event loop's own recovery.
        log = write_crash_log(default_root(), error)
        console.complain(words("app-fatal", log=str(log or ""), reason=repr(error)), words)
        return _FAILED


def launch(arguments: Arguments, clock: Callable[[], float] = time.monotonic) -> Loop:
    """Open the window at the first scene that the command asks for."""
    try:
        transcript = Transcript(arguments.transcript)
    except OSError as error:
        raise Refusal("transcript", file=arguments.transcript, cause=cause_of(error)) from error
    folder = DataFolder(default_root())
    folder.in_background(folder.sweep)
    loop = Loop(App(folder, arguments.overrides, transcript, clock, all_actions(), MainMenu))
    loop.open(partial(_first_scene, arguments))
    return loop


def _run(arguments: Arguments, words: Words) -> int:
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        loop = launch(arguments)
    except pygame.error as error:
        console.complain(words("app-no-window", reason=str(error)), words)
        return _FAILED
    threading.Thread(target=_warm_up, args=[loop.app.words], daemon=True).start()
    try:
        loop.run()
    finally:
        loop.app.close()
    return 0


def _warm_up(words: Words) -> None:
    """While the greeting is being heard."""
    memory.settle()
    words.load_all()
    memory.settle()


def _first_scene(arguments: Arguments, app: App) -> None:
    while arguments.command not in ("", "resume") and app.folder.damage:
        # Only the settings have been read; a command asks no questions.
        app.notify(saves_menu.damage_report(app, app.folder.damage.pop()))
    if arguments.command == "learn":
        learn(app, arguments.game)
    elif arguments.command in ("host", "join"):
        _connect(arguments, app)
    elif plan := arguments.plan:
        sitting = plan.sitting(app.words, app.settings.name, arguments.first, arguments.seed)
        open_table(Friendly(app, sitting, ASK))
    elif arguments.command == "resume":
        saves_menu.resume(app)
    elif app.settings.welcomed or app.folder.damage:
        app.go_home()
    else:
        app.stack.push(LanguageQuestion(app))


def _connect(arguments: Arguments, app: App) -> None:
    from game.scenes.network import hosting, joining

    try:
        if arguments.address:
            joining.join(app, arguments.address, arguments.code)
        elif arguments.plan:
            invitation = Invitation(arguments.bind, arguments.port)
            invitation.code = arguments.code or invitation.code
            hosting.open_room(app, arguments.plan, invitation, arguments.first, arguments.seed)
    except Refusal as refusal:
        app.go_home_after(app.words.refusal(refusal))
