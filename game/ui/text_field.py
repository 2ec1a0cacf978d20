"""A page that asks for one line of text."""

from collections.abc import Callable

from pygame import FRect

from game.audio.cue import Cue
from game.interaction import actions
from game.interaction.actions import Action, Commands, moving_commands
from game.locales.names import is_written, tidy_name
from game.locales.words import sentences
from game.ui.app import App
from game.ui.canvas import LEFT, Canvas
from game.ui.layout import centred, cut_top
from game.ui.menu import draw_heading
from game.ui.page import Page


class TextField(Page):
    """A text field. The first letter typed replaces the offered text, as if that were selected."""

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
        self._text = offered
        self._untouched = True
        self._longest = longest
        self._accept = accept
        self._cancel = cancel

    def enter(self) -> None:
        offer = self.words("menu-field-offers", text=self._text) if self._text else ""
        self.greet(sentences(self._title, offer, self._instructions()), Cue("opening"))

    def commands(self) -> Commands:
        return {
            **moving_commands(lambda _: self._read_back()),
            actions.CHOOSE: self._finish,
            actions.BACK: self._cancel_and_close,
        }

    def key_hints(self) -> list[Action]:
        return []  # Actions may be bound to letters, which here only type.

    def task(self) -> str:
        return sentences(self._instructions(), self.words("menu-field-keys"))

    def takes_key(self, key: str) -> bool:
        # These always work here, since their actions may be bound to letters.
        fixed = {"backspace": self._erase, "enter": self._finish, "escape": self._cancel_and_close}
        fixed |= dict.fromkeys(("up", "down"), self._read_back)
        if key in fixed:
            fixed[key]()
            return True
        # A letter comes again as text, with its accent and its case.
        letter = key.removeprefix("shift+")
        return len(letter) == 1 or letter in (
            "space",
            "comma",
            "period",
            "plus",
            "minus",
            "unknown",
        )

    def typed(self, text: str) -> None:
        text = "".join(filter(is_written, text))
        grown = text if self._untouched else self._text + text
        if len(grown) > self._longest:
            self.reply(self.words("menu-field-full", high=self._longest), Cue("edge"))
        elif text:
            self._text, self._untouched = grown, False
            self.reply(self._spelt(text) if self.app.settings.typing_echo else "", Cue("typing"))

    def draw(self, canvas: Canvas, area: FRect) -> None:
        area = draw_heading(
            self, canvas, area, self._title, self._instructions(), self._cancel_and_close
        )
        box, area = cut_top(area, canvas.line(34) + 24, 20)
        theme = canvas.theme
        canvas.panel(box, theme.paper, theme.accent, width=5)
        canvas.text(self._text + "_", box.inflate(-36, -12), 34, theme.dark_ink, align=LEFT)
        button = centred(cut_top(area, canvas.line(24) + 24)[0], 300, area.h)
        canvas.button(self.words("menu-accept"), button, self._finish, size=24)

    def _instructions(self) -> str:
        return self.words("menu-field-help")

    def _spelt(self, text: str) -> str:
        """Returns the text with lone punctuation named, since a voice would take it for a pause."""
        if any(map(str.isalnum, text)):
            return text
        names = (self.words("menu-field-sign", code=f"u{ord(each):x}", sign=each) for each in text)
        return self.words.listing(names, "plain")

    def _read_back(self) -> None:
        text = self._text.strip()
        self.reply(self._spelt(text) if text else self.words("menu-field-empty"))

    def _erase(self) -> None:
        if not self._text:
            self.reply(self.words("menu-field-empty"), Cue("edge"))
            return
        erased = self._text if self._untouched else self._text[-1]
        self._text, self._untouched = self._text.removesuffix(erased), False
        self.reply(self.words("menu-field-erased", text=self._spelt(erased)), Cue("typing"))

    def _finish(self) -> None:
        self.app.stack.pop(lambda: self._accept(tidy_name(self._text)))

    def _cancel_and_close(self) -> None:
        self.app.stack.pop(self._cancel)
