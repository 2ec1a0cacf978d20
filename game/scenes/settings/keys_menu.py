"""The menus in which the player rebinds keys."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.audio.cue import Cue
from game.interaction.actions import BACK, DROP_LINE, SHARED_SCOPES, Action
from game.interaction.keymap import is_key_name, key_label
from game.interaction.picker import Choice
from game.locales.words import sentences
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.menu import Menu, confirm, draw_heading
from game.ui.page import Page


def scope_name(app: App, scope: str) -> str:
    return app.words(f"keys-scope-{scope}" if scope in SHARED_SCOPES else f"{scope}-name")


def scopes(app: App) -> list[str]:
    return list(dict.fromkeys(action.scope for action in app.keymap.actions))


class KeysMenu(Menu):
    def title(self) -> str:
        return self.words("settings-keys")

    def choices(self) -> Sequence[Choice]:
        app, question = self.app, self.words("keys-reset-question")
        return [
            *(Choice(scope_name(app, scope), partial(self._open, scope)) for scope in scopes(app)),
            Choice(self.words("keys-reset"), partial(confirm, app, question, self._reset)),
        ]

    def _open(self, scope: str) -> None:
        self.app.stack.push(ScopeMenu(self.app, scope))

    def _reset(self) -> None:
        self.app.change(keys={})
        self.changed(self.words("keys-reset-done"))


class ScopeMenu(Menu):
    def __init__(self, app: App, scope: str) -> None:
        super().__init__(app)
        self._scope = scope

    def title(self) -> str:
        return scope_name(self.app, self._scope)

    def choices(self) -> Sequence[Choice]:
        keymap, words = self.app.keymap, self.words
        return [
            Choice(
                action.label(words), partial(self._ask, action), keymap.all_spoken(action, words)
            )
            for action in keymap.actions
            if action.scope == self._scope
        ]

    def _ask(self, action: Action) -> None:
        self.app.stack.push(KeyCapture(self, action))


class KeyCapture(Page):
    """Waits for the key to bind to an action."""

    def __init__(self, menu: Menu, action: Action) -> None:
        super().__init__(menu.app)
        self._menu = menu
        self._action = action

    def enter(self) -> None:
        self.greet(self._question(), Cue("opening"))

    def takes_key(self, key: str) -> bool:
        app, words, action = self.app, self.words, self._action
        if key == "ctrl" and action != DROP_LINE:
            return True  # Ctrl may be the start of a combination.
        if key == "escape" and action != BACK:
            app.stack.pop()
        elif not is_key_name(key):
            self.reply(sentences(words("keys-unusable"), self._question()), Cue("refused"))
        elif holder := app.keymap.holder(key, action):
            clash = words("keys-clash", key=key_label(key, words), action=holder.label(words))
            self.reply(sentences(clash, self._question()), Cue("refused"))
        else:
            keys = {name: old for name, old in app.settings.keys.items() if name != action.id}
            # Pressing one of an action's default keys restores all of them, if they are free.
            free = not any(app.keymap.holder(each, action) for each in action.default_keys)
            app.change(
                keys=keys if key in action.default_keys and free else keys | {action.id: [key]}
            )
            app.stack.pop(self._menu.changed)
        return True

    def draw(self, canvas: Canvas, area: FRect) -> None:
        draw_heading(
            self, canvas, area, self.words("settings-keys"), self._question(), self.app.stack.pop
        )

    def _question(self) -> str:
        action = self._action
        return self.words("keys-press", action=action.label(self.words), cancel=int(action != BACK))
