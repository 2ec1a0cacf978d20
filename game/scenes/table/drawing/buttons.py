"""Draws an offer's buttons, or the list that is open."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.interaction.offer import Item, Offer, State
from game.interaction.picker import Choice, Picker
from game.locales.words import capitalised
from game.ui.canvas import Canvas
from game.ui.layout import centred, columns, cut_bottom, cut_top, rows
from game.ui.lists import draw_list


class Buttons:
    def __init__(self, canvas: Canvas, pick: Callable[[str], None]) -> None:
        """`pick` is given the id of an item that is clicked."""
        self._canvas = canvas
        self._pick = pick

    def one(self, item: Item, rect: FRect, size: float = 22) -> None:
        self._canvas.button(
            capitalised(item.label),
            rect,
            partial(self._pick, item.id),
            focused=State.FOCUSED in item.state,
            size=size,
            repeats=State.STEPS in item.state,
        )
        if State.ADVISED in item.state:
            self._canvas.star(rect)

    def side_by_side(self, items: Sequence[Item], area: FRect, size: float = 19) -> None:
        for item, rect in zip(items, columns(area, len(items), 6), strict=True):
            self.one(item, rect, size)

    def choices(self, offer: Offer, area: FRect, turn_to: Callable[[int], None]) -> None:
        """Draws the open list, with the button that closes it underneath."""
        canvas = self._canvas
        cancel, area = cut_bottom(area, min(canvas.line(18) + 10, area.h / 5), 6)
        lines = self._as_list(offer.choices)
        draw_list(canvas, area, lines, canvas.line(20) + 26, 19, turn_to=turn_to)
        self.one(offer.buttons[0], cancel, size=18)

    def moves(self, offer: Offer, area: FRect) -> None:
        canvas, buttons = self._canvas, offer.buttons
        if steps := [item for item in buttons if State.STEPS in item.state]:
            self._stepper(offer.note, steps, [item for item in buttons if item not in steps], area)
            return
        if offer.note:
            note, area = rows(area, 2)
            canvas.passage(offer.note, note, 20)
        if len(buttons) == 1:
            self.one(buttons[0], centred(area, area.w, canvas.line(26) + 40), size=26)
        else:
            self._grid(buttons, area)

    def _grid(self, buttons: Sequence[Item], area: FRect) -> None:
        """Stacks the buttons, in two columns if one would make their text much smaller."""
        line = self._canvas.line(22)
        across = 2 if len(buttons) > 2 and area.h / len(buttons) < line else 1
        lines = [buttons[n : n + across] for n in range(0, len(buttons), across)]
        area = cut_top(area, min(area.h, len(lines) * (line + 32)))[0]
        for items, row in zip(lines, rows(area, len(lines), 6), strict=True):
            self.side_by_side(items, row, size=22)

    def _stepper(self, number: str, steps: list[Item], others: list[Item], area: FRect) -> None:
        stepper, *below = rows(area, 1 + len(others), 6)
        left, middle, right = columns(stepper, 3, 6)
        self._canvas.text(number, middle, 40, self._canvas.theme.accent, bold=True)
        for item, rect in zip(steps, (left, right), strict=True):
            self.one(item, rect, size=34)
        for item, rect in zip(others, below, strict=True):
            self.one(item, rect)

    def _as_list(self, items: Sequence[Item]) -> Picker:
        focus = next((n for n, item in enumerate(items) if State.FOCUSED in item.state), None)
        choices = [
            Choice(
                item.label,
                partial(self._pick, item.id),
                is_grave=State.GRAVE in item.state,
                is_advised=State.ADVISED in item.state,
            )
            for item in items
        ]
        return Picker(choices, focus)
