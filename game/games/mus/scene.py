"""Mus in the window."""

from collections.abc import Callable

from pygame import FRect

from game.games.mus import keys
from game.games.mus.drawing.table import draw_table
from game.games.mus.sorteo_page import SorteoPage
from game.games.mus.view import MusView
from game.games.mus.words.narration import MusNarrator
from game.interaction.offer import Offer
from game.interaction.picker import Choice
from game.scenes.table.scene import TableScene
from game.table.plan import Plan
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.card_art import CardMarks
from game.ui.layout import columns, rows


class MusScene(TableScene):
    @classmethod
    def extra_starts(cls, app: App, plan: Plan, start: Callable[[Plan], None]) -> list[Choice]:
        def draw_lots() -> None:
            app.stack.push(SorteoPage(app, plan, start))

        return [Choice(app.words("mus-sorteo"), draw_lots, hint=app.words("mus-sorteo-hint"))]

    def draw_board(
        self, canvas: Canvas, area: FRect, view: MusView, narrator: MusNarrator, offer: Offer
    ) -> None:
        places = draw_table(canvas, area, view, narrator, self.card_marks(offer))
        for aside, rect in zip(
            offer.asides, columns(places.asides, len(offer.asides), 6), strict=True
        ):
            self.draw_button(canvas, aside, rect, size=19)
        if self.draw_controls(canvas, places.controls, offer) or not offer.buttons:
            return
        if offer.find(keys.MORE.id):
            self._draw_amount(canvas, places.controls, offer)
        elif offer.note:
            note, button = rows(places.controls, 2)
            canvas.passage(offer.note, note, 20)
            self.draw_button(canvas, offer.buttons[0], button)
        else:
            self.draw_buttons(canvas, places.controls, offer.buttons)

    def draw_position(
        self, canvas: Canvas, area: FRect, view: MusView, narrator: MusNarrator
    ) -> FRect:
        return draw_table(canvas, area, view, narrator, CardMarks()).controls

    def _draw_amount(self, canvas: Canvas, area: FRect, offer: Offer) -> None:
        less, more, bet, cancel = offer.buttons
        stepper, middle, bottom = rows(area, 3, 6)
        left, figure, right = columns(stepper, 3, 6)
        self.draw_button(canvas, less, left, size=34, repeats=True)
        canvas.text(offer.note, figure, 40, canvas.theme.accent, bold=True)
        self.draw_button(canvas, more, right, size=34, repeats=True)
        self.draw_button(canvas, bet, middle)
        self.draw_button(canvas, cancel, bottom, size=18)
