"""Shows a text that is read line by line, and by heading where it has any."""

from collections.abc import Sequence
from functools import partial

from game.audio.cue import Cue
from game.interaction import actions
from game.interaction.actions import Action, Commands
from game.interaction.picker import Choice
from game.ui.app import App
from game.ui.menu import Menu

# A line that starts with this is a heading.
HEADING = "# "


def lines_of(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


class Reader(Menu):
    """A page of text. Enter reads the next line, and closes the page after the last."""

    lines_a_row = 2
    before_letters = actions.SHARED

    def __init__(self, app: App, title: str, lines: Sequence[str]) -> None:
        super().__init__(app)
        self._title = title
        self._lines = lines
        self._headings = [index for index, line in enumerate(lines) if line.startswith(HEADING)]

    def title(self) -> str:
        return self._title

    def text(self) -> str:
        if len(self._headings) < 2 or self.app.pointing:
            return ""
        return self.words("menu-by-heading", key=self.app.key(actions.NEXT_HEADING))

    def choices(self) -> Sequence[Choice]:
        return [
            Choice(line.removeprefix(HEADING), self._read_on, is_heading=line.startswith(HEADING))
            for line in self._lines
        ]

    def commands(self) -> Commands:
        return super().commands() | {
            actions.NEXT_HEADING: partial(self._jump, 1),
            actions.PREVIOUS_HEADING: partial(self._jump, -1),
        }

    def key_hints(self) -> list[Action]:
        jumps = [actions.NEXT_HEADING, actions.PREVIOUS_HEADING] if self._headings else []
        return [*jumps, *super().key_hints()]

    def _jump(self, way: int) -> None:
        here = self.picker.index or 0
        steps = [index - here for index in self._headings if (index - here) * way > 0]
        if steps:
            self.scrolled(min(steps, key=abs))
        else:
            self.reply(self.words("menu-no-more-headings"), Cue("edge"))

    def _read_on(self) -> None:
        if self.app.pointing:
            self.reply(self.picker.line(self.words))
        elif self.picker.index == len(self._lines) - 1:
            self.back()
        else:
            self.scrolled(1)
