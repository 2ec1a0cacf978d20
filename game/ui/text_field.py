"""A page that asks for one line of text, and speaks as a screen reader speaks an edit box."""

from collections.abc import Callable
from copy import copy
from functools import partial

from pygame import FRect

from game.audio.cue import Cue
from game.interaction import actions
from game.interaction.actions import Action, Commands, moving_commands
from game.interaction.edit_line import EditLine
from game.locales.names import is_written, letters_of, tidy_name
from game.locales.words import sentences
from game.narration.beat import Beat
from game.ui import clipboard
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.direction import starts_right_to_left
from game.ui.edit_box import TEXT_SIZE, draw_edit_box
from game.ui.layout import centred, cut_top
from game.ui.menu import draw_heading
from game.ui.page import Page

# These keys come again as text, as a letter does.
_TYPING_KEYS = ("space", "comma", "period", "plus", "minus", "unknown")
# A braille display shows its cursor by dots 7 and 8.
_BRAILLE_CARET = "\u28c0"


class TextField(Page):
    """A text field. The text that it offers is selected, so the first letter typed replaces it."""

    takes_text = True

    def __init__(
        self,
        app: App,
        title: str,
        offered: str,
        longest: int,
        accept: Callable[[str], None],
        cancel: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(app)
        self._title = title
        self._line = EditLine(offered)
        # This is the line as it was before its last change, or before a run of typing.
        self._undone = copy(self._line)
        self._is_typing = False
        self._longest = longest
        self._accept = accept
        self._cancel = cancel

    def enter(self) -> None:
        text, is_selected = self._line.text, self._line.selected == self._line.text
        offer = self.words("menu-field-offers", text=text) if is_selected else self._spelt(text)
        self.greet(sentences(self._title, offer if text else "", self._help()), Cue("opening"))

    def commands(self) -> Commands:
        return {
            **moving_commands(lambda _: self._read_back()),
            actions.CHOOSE: self._finish,
            actions.BACK: self._cancel_and_close,
        }

    def key_hints(self) -> list[Action]:
        return []  # Actions may be bound to letters, which here only type.

    def task(self) -> str:
        return sentences(self._help(), self.words("menu-field-keys"))

    def takes_key(self, key: str) -> bool:
        if act := self._editing_keys().get(key):
            self._is_typing = False
            act()
            return True
        unshifted = key.removeprefix("shift+")
        return len(unshifted) == 1 or unshifted in _TYPING_KEYS

    def typed(self, text: str) -> None:
        text = "".join(filter(is_written, text))
        if text and self._replace_selection(text):
            self._is_typing = True
            self._tell(self._spelt(text) if self.app.settings.typing_echo else "", "typing")

    def draw(self, canvas: Canvas, area: FRect) -> None:
        area = draw_heading(self, canvas, area, self._title, self._help(), self._cancel_and_close)
        box, area = cut_top(area, canvas.line(TEXT_SIZE) + 24, 20)
        draw_edit_box(canvas, box, self._line, self._is_right_to_left, self._move)
        button = centred(cut_top(area, canvas.line(24) + 24)[0], 300, area.h)
        canvas.button(self.words("menu-accept"), button, self._finish, size=24)

    @property
    def _is_right_to_left(self) -> bool:
        return starts_right_to_left(self._line.text, self.words.is_right_to_left)

    def _editing_keys(self) -> dict[str, Callable[[], None]]:
        """Returns the keys that every edit box has. They come before the player's own bindings."""
        keys: dict[str, Callable[[], None]] = {
            **dict.fromkeys(("up", "down"), self._read_back),
            # Windows in Spanish selects all by Control+E in many of its own programs.
            **dict.fromkeys(("ctrl+a", "ctrl+e"), self._select_all),
            "ctrl+c": self._copy,
            "ctrl+x": partial(self._copy, cuts=True),
            "ctrl+v": self._paste,
            "ctrl+z": self._undo,
            "enter": self._finish,
            "escape": self._cancel_and_close,
        }
        right = -1 if self._is_right_to_left else 1
        for ctrl, by_word in (("", False), ("ctrl+", True)):
            for key, way in (("left", -right), ("right", right)):
                keys[f"{ctrl}{key}"] = partial(self._step, way, by_word)
                keys[f"{ctrl}shift+{key}"] = partial(self._select_step, way, by_word)
            for key, end in (("home", 0), ("end", len(self._line.text))):
                keys[f"{ctrl}{key}"] = partial(self._move, end)
                keys[f"{ctrl}shift+{key}"] = partial(self._select_to, end)
            keys[f"{ctrl}backspace"] = partial(self._erase, -1, by_word)
            keys[f"{ctrl}delete"] = partial(self._erase, 1, by_word)
        return keys | {"shift+backspace": keys["backspace"], "shift+delete": keys["ctrl+x"]}

    def _step(self, way: int, by_word: bool) -> None:
        line = self._line
        if line.selected and not by_word:
            self._move(line.span[way > 0])
        else:
            self._move(line.stop(way, by_word), by_word)

    def _move(self, to: int, by_word: bool = False) -> None:
        line, self._is_typing = self._line, False
        is_stuck = to == line.caret and not line.selected
        line.move(to)
        self._tell(self._spelt(line.ahead(by_word)), "edge" if is_stuck else "")

    def _select_step(self, way: int, by_word: bool) -> None:
        self._select_to(self._line.stop(way, by_word))

    def _select_to(self, to: int) -> None:
        """Moves the selection's free end, and says what has left and what has joined it."""
        line = self._line
        before = set(range(*line.span))
        line.move(to, selects=True)
        after = set(range(*line.span))
        changes = {"menu-field-unselected": before - after, "menu-field-selected": after - before}
        news = [
            self._about(message, line.text[min(places) : max(places) + 1])
            for message, places in changes.items()
            if places
        ]
        if news:
            self._tell(sentences(*news))
        else:
            self._tell(self._selection(), "edge")

    def _select_all(self) -> None:
        self._line = EditLine(self._line.text)
        self._tell(self._selection())

    def _selection(self) -> str:
        if selected := self._line.selected:
            return self._about("menu-field-selected", selected)
        return self.words("menu-field-no-selection")

    def _erase(self, way: int, by_word: bool) -> None:
        line = self._line
        is_one_ahead = way > 0 and not (by_word or line.selected)
        erased = self._remove(line.stop(way, by_word))
        if not erased:
            self._tell(self._spelt(line.ahead()), "edge")
        elif is_one_ahead:  # After Delete, a reader says the letter that has taken its place.
            self._tell(self._spelt(line.ahead()), "typing")
        else:
            self._tell(self.words("menu-field-erased", text=self._spelt(erased)), "typing")

    def _remove(self, up_to: int) -> str:
        """Removes and returns the selection, or with none the text from the caret to a place."""
        line, before = self._line, copy(self._line)
        if not line.selected:
            line.move(up_to, selects=True)
        if removed := line.selected:
            self._undone = before
            line.replace_selection("")
        return removed

    def _replace_selection(self, text: str) -> bool:
        """Puts text in place of the selection. If it does not fit, says so and returns False."""
        line = self._line
        if len(line.text) - len(line.selected) + len(text) > self._longest:
            self.reply(self.words("menu-field-full", high=self._longest), Cue("edge"))
            return False
        if not self._is_typing:
            self._undone = copy(line)
        line.replace_selection(text)
        return True

    def _copy(self, cuts: bool = False) -> None:
        if not (selected := self._line.selected):
            self.reply(self._selection(), Cue("refused"))
        elif not clipboard.copy(selected):
            self.reply(self.words("menu-field-no-clipboard"), Cue("refused"))
        elif cuts:
            self._tell(self._about("menu-field-cut", self._remove(self._line.caret)), "typing")
        else:
            self.reply(self._about("menu-field-copied", selected), Cue("choose"))

    def _paste(self) -> None:
        if not (text := tidy_name(clipboard.pasted())):
            self.reply(self.words("menu-field-nothing-to-paste"), Cue("refused"))
        elif self._replace_selection(text):
            self._tell(self._about("menu-field-pasted", text), "typing")

    def _undo(self) -> None:
        self._line, self._undone = self._undone, self._line
        self._read_back()

    def _read_back(self) -> None:
        self._tell(self._spelt(self._line.text))

    def _tell(self, text: str, cue: str = "") -> None:
        """Answers a key, while a braille display shows the whole line and its caret."""
        line = self._line
        braille = line.text[: line.caret] + _BRAILLE_CARET + line.text[line.caret :]
        self.app.announcer.answer(Beat(text, [Cue(cue)] if cue else [], braille=braille))

    def _about(self, message: str, text: str) -> str:
        """Words a message about some text, which keeps its case even at the start of the line."""
        return self.words.phrase(message, text=self._spelt(text))

    def _spelt(self, text: str) -> str:
        """Returns text as it is said. A voice would not tell a lone capital, or a lone sign."""
        if not text:
            return self.words("menu-field-empty")
        if len(text) == 1 and text.isupper():
            return self.words("menu-field-capital", letter=text)
        if any(map(str.isalnum, text)):
            return text.strip()
        names = (
            self.words("menu-field-sign", code=f"u{ord(sign[0]):x}", sign=sign)
            for sign in letters_of(text)
        )
        return self.words.listing(names, "plain")

    def _help(self) -> str:
        return self.words("menu-field-help")

    def _finish(self) -> None:
        self.app.stack.pop(lambda: self._accept(tidy_name(self._line.text)))

    def _cancel_and_close(self) -> None:
        self.app.stack.pop(self._cancel)
