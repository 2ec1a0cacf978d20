"""A list with a focus: the heart of every menu, and of the choices at a table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.audio.cue import Cue
from game.locales.words import Words, capitalised, sentences
from game.ui.canvas import CENTRE, LEFT, Canvas
from game.ui.layout import cut_right, rows
from game.ui.pictures import svg

_ROW_GAP = 6


@dataclass(frozen=True)
class Choice:
    label: str
    act: Callable[[], None]
    # Said after the label and drawn at the right: a setting's value, or a key.
    value: str = ""
    # Said last, so that whoever knows it need not hear it.
    hint: str = ""
    cue: Cue | None = None
    is_heading: bool = False


def step_within(index: int, step: int, length: int) -> tuple[int, bool]:
    """The new index, and whether the end of the list stopped the move."""
    moved = min(max(index + step, 0), length - 1)
    return moved, moved == index


@dataclass
class Picker:
    choices: Sequence[Choice]
    # None until the list is entered, where nothing may be preselected.
    index: int | None = 0
    title: str = ""
    # Whether each line ends with its place in the list.
    counts: bool = True

    @property
    def current(self) -> Choice | None:
        return None if self.index is None else self.choices[self.index]

    def move(self, step: int) -> Cue:
        if self.index is None:
            self.index, at_edge = len(self.choices) - 1 if step > 1 else 0, False
        else:
            self.index, at_edge = step_within(self.index, step, len(self.choices))
        return Cue("edge") if at_edge else self.choices[self.index].cue or Cue("focus")

    def introduction(self, words: Words) -> str:
        return sentences(self.title, self.line(words))

    def line(self, words: Words) -> str:
        choice = self.current
        if choice is None or self.index is None:
            return ""
        if not self.counts:
            valued = words("menu-value", label=choice.label, value=choice.value)
            return sentences(valued if choice.value else choice.label, choice.hint)
        place = {"index": self.index + 1, "count": len(self.choices)}
        message = "menu-item-with-value" if choice.value else "menu-item"
        message = "menu-heading" if choice.is_heading else message
        label = choice.label.rstrip(".")
        return sentences(words(message, label=label, value=choice.value, **place), choice.hint)

    def draw(
        self,
        canvas: Canvas,
        area: FRect,
        row_height: float,
        size: float = 22,
        align: float = CENTRE,
        every_row: bool = False,
    ) -> None:
        """As many rows as fit, a page at a time, with buttons to turn the page."""
        count = len(self.choices)
        room = max(
            count if every_row else 1, int((area.h + _ROW_GAP) // (0.8 * row_height + _ROW_GAP))
        )
        first = (self.index or 0) // room * room
        if count > room:
            bar, area = cut_right(area, 46, _ROW_GAP)
            for rect, step in zip(rows(bar, 2, _ROW_GAP), (-room, room), strict=True):
                if 0 <= first + step < count:
                    canvas.button("", rect, partial(self._focus, first + step), repeats=True)
                    canvas.picture(_arrow(step, canvas.theme.ink), rect.inflate(-20, -8))
        height = min(row_height, (area.h + _ROW_GAP) / min(count, room) - _ROW_GAP)
        for row, choice in enumerate(self.choices[first : first + room]):
            rect = FRect(area.x, area.y + row * (height + _ROW_GAP), area.w, height)
            if choice.is_heading and first + row != self.index:
                canvas.text(
                    choice.label, rect, size + 4, canvas.theme.accent, bold=True, align=LEFT
                )
                continue
            canvas.button(
                capitalised(choice.label),
                rect,
                partial(self.activate, first + row),
                focused=first + row == self.index,
                value=choice.value,
                size=size,
                align=align,
            )

    def activate(self, index: int) -> None:
        self._focus(index)
        self.choices[index].act()

    def _focus(self, index: int) -> None:
        self.index = index


def _arrow(step: int, colour: str) -> str:
    shape = "M0 8L5 2L10 8z" if step < 0 else "M0 2L5 8L10 2z"
    return svg(10, 10, f'<path d="{shape}" fill="{colour}"/>')
