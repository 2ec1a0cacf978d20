"""Escoba in the window: the shared table, with a score sheet at each count."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.games.escoba.scoring import PRIZE_CARDS
from game.games.escoba.view import EscobaView
from game.games.escoba.words.narration import EscobaNarrator
from game.interaction.offer import Offer
from game.scenes.table.scene import TableScene
from game.ui.canvas import Canvas
from game.ui.layout import columns, cut_left, cut_top, rows


class EscobaScene(TableScene):
    def as_drawn(self, offer: Offer, view: EscobaView) -> Offer:
        """Leaves out the stock and the far seats at a count, whose sheet names every side."""
        if not view.count:
            return offer
        players = offer.players if view.setup.players == 2 else offer.players[:1]
        zones = [zone for zone in offer.zones if zone.owner in {each.seat for each in players}]
        return replace(offer, players=players, zones=zones)

    def draw_middle(
        self, canvas: Canvas, area: FRect, view: EscobaView, narrator: EscobaNarrator
    ) -> bool:
        if view.count:
            _draw_count(canvas, area, view, narrator)
        return bool(view.count)


def _draw_count(canvas: Canvas, area: FRect, view: EscobaView, narrator: EscobaNarrator) -> None:
    """Draws a row for each side, and a column for each point as it is told."""
    words, theme, sides = narrator.words, canvas.theme, narrator.sides_from_mine()
    heading, body = cut_top(area, area.h * 0.22, 4)
    strips = dict(zip(sides, rows(body, len(sides), 4), strict=True))

    # The columns are the escobas, the four points, those of the house rules, and the scores.
    last = 6 + view.setup["re_bello"] + view.setup["napola"]

    def cell(strip: FRect, column: int) -> FRect:
        name, figures = cut_left(strip, strip.w * 0.25, 0)
        return [name.inflate(-12, 0), *columns(figures, last, 8)][column]

    def column(index: int, title: str, figures: Sequence[object], won: int | None = None) -> None:
        canvas.text(title, cell(heading, index), 17, theme.soft_ink, bold=True)
        for side, strip in strips.items():
            ink = theme.accent if side == won else theme.ink
            canvas.text(str(figures[side]), cell(strip, index), 24, ink, bold=side == won)

    for strip in strips.values():
        canvas.panel(strip, theme.panel, theme.edge, width=1, radius=8)
    column(0, words("escoba-count-title"), [narrator.side_label(side) for side in sorted(sides)])
    column(1, narrator.say("escoba-point-escobas"), view.escobas)
    for index, point in enumerate(view.count, 2):
        has_figures = point.point not in (*PRIZE_CARDS, "napola")
        cells = [str(figure) if has_figures else "" for figure in point.figures]
        if point.side is not None:
            cells[point.side] = words(
                "escoba-count-cell", figure=cells[point.side], worth=point.worth
            ).strip()
        column(index, narrator.point_name(point.point), cells, point.side)
    total = "escoba-count-against" if view.setup["inverse"] else "escoba-count-total"
    column(last, words(total), view.scores)
