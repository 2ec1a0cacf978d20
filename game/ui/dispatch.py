"""Takes a key to whatever it asks for, and answers those that ask for nothing."""

from functools import partial

from game.audio.cue import Cue
from game.interaction import actions
from game.interaction.actions import Action, Commands
from game.interaction.keymap import key_label
from game.locales.words import sentences
from game.narration.beat import Beat
from game.ui.app import App
from game.ui.scene import Scene

_VOLUME_STEP = 10
_SIDEWAYS = {"left": -1, "right": 1}
_SCROLLING = {actions.MORE_TEXT: 1, actions.EARLIER_TEXT: -1}
# Help names these wherever they work.
_ALWAYS_NAMED = (actions.RULES, actions.REPEAT, actions.SKIP)
# In a list these keys get other labels, since their own speak of playing and of the table's menu.
_LABELS_IN_A_LIST = {actions.CHOOSE: "menu-help-choose", actions.BACK: "menu-back"}


def press(app: App, key: str) -> None:
    scene = app.stack.top
    if scene.takes_key(key):
        return
    commands = scene.commands()
    commands |= {
        each: act for each, act in commands_everywhere(app).items() if each not in commands
    }
    commands |= {action: partial(_scroll, app, way) for action, way in _SCROLLING.items()}
    action = _action_of(app, key, commands)
    if key in _SIDEWAYS and action in (None, *actions.MOVING) and _changes_values(app):
        _adjust(scene, _SIDEWAYS[key])
    elif (step := _jump(scene, key, action)) is not None:
        scene.scrolled(step)
    elif action:
        commands[action]()
    elif (picker := scene.open_list()) and _is_initial(letter := key.removeprefix("shift+")):
        if letter == key and (step := picker.step_to(key, past_particle=True)) is not None:
            scene.scrolled(step)
        elif letter == key:
            scene.reply(app.words("menu-no-such-initial", letter=key.upper()), Cue("refused"))
        elif displaced := _action_of(app, letter, commands_everywhere(app)):
            commands[displaced]()
        else:
            press(app, letter)
    elif key != "ctrl":  # On its own it only begins another key.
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


def _action_of(app: App, key: str, commands: Commands) -> Action | None:
    return next((action for action in commands if key in app.keymap.keys(action)), None)


def _is_initial(key: str) -> bool:
    return len(key) == 1 and key.isalnum()


def _jump(scene: Scene, key: str, action: Action | None) -> int | None:
    """Returns how far a key jumps in a list as a first letter, or None if it keeps its action."""
    picker = scene.open_list()
    if picker and _is_initial(key) and action not in scene.before_letters:
        return picker.step_to(key)
    return None


def _changes_values(app: App) -> bool:
    """Returns whether Left and Right change a value.

    They move the focus instead in a list with no values, or if no other key moves it.
    """
    picker, moving = app.stack.top.open_list(), (actions.NEXT, actions.PREVIOUS)
    are_spare = all(set(app.keymap.keys(action)) - set(_SIDEWAYS) for action in moving)
    return are_spare and picker is not None and picker.has_values


def _adjust(scene: Scene, step: int) -> None:
    picker = scene.open_list()
    assert picker is not None
    if picker.current and picker.current.adjust:
        picker.current.adjust(step)
    else:
        scene.reply(sentences(scene.words("menu-no-value"), picker.line(scene.words)), Cue("edge"))


def _name_the_keys(app: App) -> None:
    scene, words = app.stack.top, app.words
    hints, working = scene.key_hints(), scene.commands() | commands_everywhere(app)
    named = [action for action in hints if action not in actions.MOVING]
    named += [each for each in _ALWAYS_NAMED if hints and each in working and each not in named]
    lines = []
    for action, label, spoken in app.keymap.described(named, words):
        key = app.keymap.keys(action)[0]
        if scene.open_list() and action in _LABELS_IN_A_LIST:
            label = words(_LABELS_IN_A_LIST[action])
        if _jump(scene, key, action) is None:
            lines.append(words("keys-line", key=spoken, action=label))
        elif action in commands_everywhere(app):
            lines.append(words("keys-line", key=key_label(f"shift+{key}", words), action=label))
    if actions.NEXT in hints:
        lines += _ways_to_move(app)
    scene.reply(sentences(scene.task(), *lines))


def _ways_to_move(app: App) -> list[str]:
    scene, words = app.stack.top, app.words
    has_values = _changes_values(app)

    def spoken(action: Action) -> str:
        keys = app.keymap.keys(action)
        moving = [key for key in keys if not (has_values and key in _SIDEWAYS)]
        return words.listing((key_label(key, words) for key in moving), "or")

    return [
        words("keys-line-moving", next=spoken(actions.NEXT), previous=spoken(actions.PREVIOUS)),
        words("menu-help-values") * has_values,
        words("menu-help-initials") * bool(scene.open_list()),
    ]


def _repeat(app: App) -> None:
    last = app.announcer.last_spoken
    app.announcer.answer(last if last.text else Beat(app.words("app-nothing-said")))


def _scroll(app: App, way: int) -> None:
    """Scrolls the text on screen, answering with a sound: words would replace the caption."""
    scrolls = app.window.scrolls.on_screen
    if not scrolls:
        app.stack.top.reply(app.words("app-all-text-fits"), Cue("edge"))
        return
    cue = Cue("focus" if any(scroll.can_turn(way) for scroll in scrolls) else "edge")
    for scroll in scrolls:
        scroll.turn(way)
    app.announcer.answer(Beat(cues=[cue]))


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
