"""The app wired together, at the first scene that the command asks for."""

import sys
import threading
import time
from collections.abc import Callable
from functools import partial

from game.arguments import Arguments
from game.engine.errors import Refusal
from game.engine.right_of_way import give_way
from game.locales.catalogue import catalogue
from game.net.invitation import Invitation
from game.scenes import saves_menu
from game.scenes.bad_settings import report_bad_settings
from game.scenes.friendly import Friendly
from game.scenes.games import all_actions, open_table
from game.scenes.learning.lessons_menu import learn
from game.scenes.main_menu import MainMenu
from game.scenes.occasion import ASK
from game.scenes.welcome import LanguageQuestion
from game.storage.folder import DataFolder, default_root
from game.ui import memory
from game.ui.app import App
from game.ui.damage import settings_notice
from game.ui.devices import Devices
from game.ui.loop import Loop

# A thinking bot then delays the answer to a key by a fraction of a millisecond, not by five.
_SWITCH_SECONDS = 0.0002


def launch(arguments: Arguments, devices: Devices, clock: Callable[[], float]) -> Loop:
    folder = DataFolder(default_root())
    folder.writer.run(folder.sweep)
    loop = Loop(App(folder, arguments.overrides, devices, clock, all_actions(), MainMenu))
    loop.open(partial(_first_scene, arguments))
    return loop


def run(arguments: Arguments, devices: Devices) -> None:
    sys.setswitchinterval(_SWITCH_SECONDS)
    loop = launch(arguments, devices, time.monotonic)
    memory.settle()
    threading.Thread(target=_warm_up, args=[loop.app.words.language], daemon=True).start()
    try:
        loop.run()
    finally:
        loop.app.close()


def _warm_up(language: str) -> None:
    """Parses every message while the greeting is heard, pausing so that no key waits for it."""
    messages = catalogue(language)
    for name in messages.names():
        messages.load(name)
        time.sleep(0.001)
        give_way()


def _first_scene(arguments: Arguments, app: App) -> None:
    report_bad_settings(app)
    while arguments.command not in ("", "resume") and app.folder.damage:
        # Only the settings have been read; a command asks no questions.
        app.notify(settings_notice(app, app.folder.damage.pop()))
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
            invitation = Invitation(arguments.bind or app.bind, arguments.port)
            invitation.code = arguments.code or invitation.code
            hosting.open_room(app, arguments.plan, invitation, arguments.first, arguments.seed)
    except Refusal as refusal:
        app.go_home_after(app.words.refusal(refusal))
