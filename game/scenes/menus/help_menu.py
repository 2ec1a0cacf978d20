"""The help menu: how to start, the keys, the glossaries, the diagnosis and the credits."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.registry import GAMES
from game.interaction.picker import Choice
from game.scenes.menus.doctor import diagnosis
from game.scenes.settings.keys_menu import scope_name, scopes
from game.ui.menu import Menu
from game.ui.reader import HEADING, Reader, lines_of


class HelpMenu(Menu):
    def title(self) -> str:
        return self.words("menu-help")

    def choices(self) -> Sequence[Choice]:
        app, words = self.app, self.words
        pages: dict[str, Callable[[], list[str]]] = {
            "help-start": lambda: words("help-start-text").splitlines(),
            "help-keys": self._keys,
            **{
                f"{game}-glossary-title": partial(lines_of, words(f"{game}-glossary"))
                for game in GAMES
                if words.has(f"{game}-glossary")
            },
            "help-doctor": lambda: diagnosis(
                words, app.speech, app.mixer, app.folder.root, app.settings.reader_speed
            ),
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
