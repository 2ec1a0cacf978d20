"""Mus in the window: the shared table, with the lances and the stones in the middle."""

from collections.abc import Callable

from pygame import FRect

from game.games.mus.drawing.lances import draw_lances
from game.games.mus.drawing.stones import draw_stones
from game.games.mus.position import has_dishes
from game.games.mus.sorteo_page import SorteoPage
from game.games.mus.view import MusView
from game.games.mus.words.narration import MusNarrator
from game.interaction.picker import Choice
from game.scenes.table.scene import TableScene
from game.table.plan import Plan
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import centred, cut_top


class MusScene(TableScene):
    @classmethod
    def extra_starts(cls, app: App, plan: Plan, start: Callable[[Plan], None]) -> list[Choice]:
        def draw_lots() -> None:
            app.stack.push(SorteoPage(app, plan, start))

        return [Choice(app.words("mus-sorteo"), draw_lots, hint=app.words("mus-sorteo-hint"))]

    def draw_middle(
        self, canvas: Canvas, area: FRect, view: MusView, narrator: MusNarrator
    ) -> bool:
        area = centred(area, 560 + 200 * canvas.text_scale, 200 + 70 * canvas.text_scale)
        if has_dishes(view):
            lances, stones = cut_top(area, area.h * 0.46, 6)
            draw_stones(canvas, stones, view, narrator)
        else:
            lances = centred(area, area.w, 70 + 60 * canvas.text_scale)
        draw_lances(canvas, lances, view, narrator)
        return True
