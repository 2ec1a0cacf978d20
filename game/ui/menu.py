"""Menus: a title and a list, read aloud and drawn alike."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.audio.cue import Cue
from game.locales.words import sentences
from game.ui import actions
from game.ui.actions import Action, Commands, moving_commands
from game.ui.app import App
from game.ui.canvas import CENTRE, LEFT, Canvas
from game.ui.layout import centred, cut_bottom, cut_right, cut_top
from game.ui.picker import Choice, Picker
from game.ui.scene import Scene

T = TypeVar("T")
_LETTERS_A_LINE = 70


class Menu(Scene):
    """Subclasses give `title` and `choices`, which are asked for again after every change."""

    can_go_back = True
    lines_a_row = 1

    def __init__(self, app: App, index: int = 0) -> None:
        super().__init__(app)
        self.picker = Picker([], index)

    def title(self) -> str:
        raise NotImplementedError

    def text(self) -> str:
        """What to say and show between the title and the list."""
        return ""

    def choices(self) -> Sequence[Choice]:
        raise NotImplementedError

    def enter(self) -> None:
        self.refresh()
        title = self.title()
        heading = title if title[-1] in ".?!" else self.words("menu-title", title=title)
        self.greet(sentences(heading, self.text(), self.picker.line(self.words)), Cue("opening"))

    def returned(self) -> None:
        self.refresh()
        self.say_where()

    def say_where(self) -> None:
        heading = self.words("menu-title", title=self.title().rstrip(".?!"))
        self.reply(sentences(heading, self.picker.line(self.words)), Cue("closing"))

    def changed(self, news: str = "") -> None:
        """Read the focused choice again, now that its value is new."""
        self.refresh()
        self.reply(sentences(news, self.picker.line(self.words)), Cue("choose"))

    def back(self) -> None:
        self.app.stack.pop()

    def commands(self) -> Commands:
        return {
            **moving_commands(self.scrolled),
            actions.CHOOSE: lambda: self.picker.activate(self.picker.index or 0),
            actions.BACK: self.back,
        }

    def key_hints(self) -> list[Action]:
        return [
            actions.NEXT,
            actions.CHOOSE,
            actions.BACK,
            actions.REPEAT,
            actions.QUIETER,
            actions.LOUDER,
        ]

    def scrolled(self, step: int) -> None:
        cue = self.picker.move(step)
        self.reply(self.picker.line(self.words), cue)

    def pick(
        self,
        title: str,
        values: Mapping[T, str],
        current: T,
        apply: Callable[[T], None],
        hints: Mapping[T, str] | None = None,
    ) -> None:
        """Open a list of values; the focus comes back here with the one chosen."""

        def choose(value: T) -> None:
            apply(value)
            self.changed()

        choices = [
            Choice(label, partial(choose, value), hint=(hints or {}).get(value, ""))
            for value, label in values.items()
        ]
        index = list(values).index(current) if current in values else 0
        self.app.stack.push(Question(self.app, title, choices, index=index))

    def switch(self, label: str, on: bool, apply: Callable[[bool], None], hint: str = "") -> Choice:
        def flip() -> None:
            apply(not on)
            self.changed()

        return Choice(label, flip, self.words.phrase("menu-on" if on else "menu-off"), hint)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        back = self.back if self.can_go_back else None
        area = draw_heading(self, canvas, area, self.title(), self.text(), back)
        if any(choice.hint for choice in self.picker.choices):
            hint, area = cut_bottom(area, 1.6 * canvas.line(19))
            canvas.text(getattr(self.picker.current, "hint", ""), hint, 19, canvas.theme.soft_ink)
        row = self.lines_a_row * canvas.line(24) + 24
        wordy = self.lines_a_row > 1 or any(choice.value for choice in self.picker.choices)
        self.picker.draw(canvas, area, row, 24, LEFT if wordy else CENTRE)

    def refresh(self) -> None:
        self.picker.choices = self.choices()
        self.picker.index = min(self.picker.index or 0, len(self.picker.choices) - 1)


def draw_heading(
    scene: Scene,
    canvas: Canvas,
    area: FRect,
    title: str,
    text: str,
    back: Callable[[], None] | None,
) -> FRect:
    """Draws a page's title, text and way back, and returns the room that is left."""
    area = centred(area, 860 * canvas.text_scale, area.h)
    heading, area = cut_top(area, 30 + canvas.line(30))
    if back:
        button, heading = cut_right(heading, 60 + 70 * canvas.text_scale)
        canvas.button(scene.words("menu-back"), button.inflate(0, -20), back, size=20)
    canvas.text(title, heading, 34, canvas.theme.accent, bold=True, align=LEFT)
    if text:
        lines = 1 + len(text) * canvas.text_scale // _LETTERS_A_LINE
        paragraph, area = cut_top(area, min(lines * canvas.line(23) + 8, area.h * 0.45))
        canvas.text(text, paragraph, 23, align=LEFT)
    return area


class Question(Menu):
    """A fixed list. It closes itself before the chosen answer acts."""

    def __init__(
        self, app: App, title: str, choices: Sequence[Choice], text: str = "", index: int = 0
    ) -> None:
        super().__init__(app, index)
        self._title = title
        self._text = text
        self._choices = [
            Choice(each.label, partial(app.stack.pop, each.act), each.value, each.hint, each.cue)
            for each in choices
        ]

    def title(self) -> str:
        return self._title

    def text(self) -> str:
        return self._text

    def choices(self) -> Sequence[Choice]:
        return self._choices


def yes_or_no(app: App, then: Callable[[], None]) -> list[Choice]:
    """For a question that is about to cover the scene now on top."""
    return [
        Choice(app.words("menu-yes"), then),
        Choice(app.words("menu-no"), app.stack.top.returned),
    ]


def confirm(app: App, question: str, then: Callable[[], None], text: str = "") -> None:
    app.stack.push(Question(app, question, yes_or_no(app, then), text))
