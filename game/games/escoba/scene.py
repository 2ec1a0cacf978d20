"""Escoba in the window."""

from pygame import FRect

from game.games.escoba.drawing import draw_notes, draw_table
from game.games.escoba.view import EscobaView
from game.games.escoba.words.narration import EscobaNarrator
from game.interaction.offer import Offer
from game.scenes.table.scene import TableScene
from game.ui.canvas import Canvas
from game.ui.card_art import CardMarks


class EscobaScene(TableScene):
    def draw_board(
        self, canvas: Canvas, area: FRect, view: EscobaView, narrator: EscobaNarrator, offer: Offer
    ) -> None:
        controls = draw_table(canvas, area, view, narrator, self.card_marks(offer))
        if not self.draw_controls(canvas, controls, offer):
            draw_notes(canvas, controls, view, narrator)

    def draw_position(
        self, canvas: Canvas, area: FRect, view: EscobaView, narrator: EscobaNarrator
    ) -> FRect:
        return draw_table(canvas, area, view, narrator, CardMarks())
