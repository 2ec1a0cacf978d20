"""Takes a key to whatever it asks for, and answers those that ask for nothing."""

from game.audio.cue import Cue
from game.locales.words import sentences
from game.telling.beat import Beat
from game.ui import actions
from game.ui.actions import Commands
from game.ui.app import App

_VOLUME_STEP = 10


def press(app: App, key: str) -> None:
    scene = app.stack.top
    if scene.takes_key(key):
        return
    for commands in (scene.commands(), commands_everywhere(app)):
        for action, command in commands.items():
            if key in app.keymap.keys(action):
                command()
                return
    if key != "ctrl":  # On its own it only begins another key.
        scene.reply(app.words("app-no-such-key", help=app.key(actions.HELP)), Cue("refused"))


def commands_everywhere(app: App) -> Commands:
    return {
        actions.HELP: lambda: _name_the_keys(app),
        actions.REPEAT: lambda: _repeat(app),
        actions.DROP_LINE: app.announcer.drop_line,
        actions.QUIETER: lambda: _change_volume(app, -_VOLUME_STEP),
        actions.LOUDER: lambda: _change_volume(app, _VOLUME_STEP),
        actions.FULL_SCREEN: lambda: _toggle_full_screen(app),
    }


def _name_the_keys(app: App) -> None:
    scene, words = app.stack.top, app.words
    hinted = [action for action in scene.key_hints() if action not in actions.MOVING]
    lines = [
        words("keys-line", key=key, action=label)
        for _, label, key in app.keymap.described(hinted, words)
    ]
    if actions.NEXT in scene.key_hints():
        moving = words(
            "keys-line-moving",
            next=app.keymap.all_spoken(actions.NEXT, words),
            previous=app.keymap.all_spoken(actions.PREVIOUS, words),
        )
        lines.append(moving)
    scene.reply(sentences(scene.task(), *lines))


def _repeat(app: App) -> None:
    last = app.announcer.last_spoken
    app.announcer.answer(last if last.text else Beat(app.words("app-nothing-said")))


def _change_volume(app: App, step: int) -> None:
    volume = min(100, max(0, app.settings.volume + step))
    at_the_end = volume == app.settings.volume
    app.change(volume=volume)
    app.stack.top.reply(
        app.words("app-volume", volume=volume), Cue("edge" if at_the_end else "focus")
    )


def _toggle_full_screen(app: App) -> None:
    app.window.toggle_full_screen()
    app.stack.top.reply(
        app.words("app-full-screen" if app.window.is_full_screen else "app-windowed")
    )
