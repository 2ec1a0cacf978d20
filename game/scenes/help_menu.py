"""Help from the main menu: the keys, the diagnosis and the credits."""

from collections.abc import Callable, Sequence
from functools import partial

from game.scenes.doctor import diagnosis
from game.scenes.keys_menu import scope_name, scopes
from game.ui.menu import Menu
from game.ui.picker import Choice
from game.ui.reader import HEADING, Reader, lines_of


class HelpMenu(Menu):
    def title(self) -> str:
        return self.words("help-title")

    def choices(self) -> Sequence[Choice]:
        app, words = self.app, self.words
        pages = {
            "help-start": lambda: words("help-start-text").splitlines(),
            "help-keys": self._keys,
            "help-glossary": lambda: lines_of(words("mus-glossary")),
            "help-doctor": lambda: diagnosis(words, app.speech, app.mixer, app.folder.root),
            "help-credits": lambda: words("help-credits-text").splitlines(),
        }
        return [
            Choice(words(name), partial(self._read, name, lines)) for name, lines in pages.items()
        ]

    def _read(self, name: str, lines: Callable[[], list[str]]) -> None:
        self.app.stack.push(Reader(self.app, self.words(name), lines()))

    def _keys(self) -> list[str]:
        keymap, lines = self.app.keymap, []
        for scope in scopes(self.app):
            lines.append(HEADING + scope_name(self.app, scope))
            actions = [action for action in keymap.actions if action.scope == scope]
            lines += [
                self.words("keys-line", key=key, action=label)
                for _, label, key in keymap.described(actions, self.words)
            ]
        return lines
