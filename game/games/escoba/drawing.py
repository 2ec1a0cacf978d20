"""Escoba on the screen."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine.cards import face_up
from game.games.escoba.scoring import PRIZE_CARDS
from game.games.escoba.view import EscobaView
from game.games.escoba.words import piles
from game.games.escoba.words.narration import EscobaNarrator, in_order
from game.ui.canvas import Canvas
from game.ui.card_art import CardMarks, card_row, draw_card, draw_moving_card
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_top, rows
from game.ui.seating import Seating, draw_plate, in_sight, lay_out_seats

_LIFT = 14
_PILE_TEXT = 17
_MOST_PILES = 3


def draw_table(
    canvas: Canvas, area: FRect, view: EscobaView, narrator: EscobaNarrator, marks: CardMarks
) -> FRect:
    """Returns the room left for buttons."""
    near = narrator.front
    places = lay_out_seats(canvas, area, view.setup.round_from(near), in_sight(view.hands, near))
    felt, seats = places.centre, list(range(view.setup.players))
    if view.count and _count_needs_room(canvas, view):  # It gives every name and score itself.
        felt, seats = FRect(area.topleft, (area.w, felt.bottom - area.top)), [near]
    canvas.panel(felt, canvas.theme.felt, canvas.theme.edge, radius=30)
    for seat in seats:
        side = view.setup.side_of(seat)
        detail = narrator.words(
            "escoba-plate",
            points=view.scores[side],
            inverse=int(view.setup["inverse"]),
            cards=0 if _piles_fit(canvas, view) else len(view.piles[side]),
            team=side + 1 if view.setup.has_partners else 0,
        )
        draw_plate(canvas, places.plates[seat], narrator.label(seat), detail, view.turn == seat)
    if view.count:
        _draw_count(canvas, felt.inflate(-30, -16), view, narrator)
    else:
        _draw_centre(canvas, places, view, narrator, marks)
    for seat in range(view.setup.players):
        _draw_hand(canvas, places, view, narrator, seat, marks)
    return places.controls


def draw_notes(canvas: Canvas, area: FRect, view: EscobaView, narrator: EscobaNarrator) -> None:
    """The last capture stays in sight, for whoever blinked."""
    last, words, soft = view.last_play, narrator.words, canvas.theme.soft_ink
    stock, area = cut_top(area, min(canvas.line(18), area.h / 5), 4)
    if view.deal:
        canvas.text(words("escoba-stock-note", count=view.stock), stock, 18, soft)
    if last and last.taken and not view.count:
        canvas.panel(area, canvas.theme.panel, canvas.theme.edge)
        title, row = cut_top(area.inflate(-16, -12), min(canvas.line(19), area.h / 3), 4)
        facts = {"escoba": int(last.escoba), **narrator.who(last.seat)}
        is_bad = last.escoba and view.setup["inverse"]
        note = "escoba-capture-note-against" if is_bad else "escoba-capture-note"
        canvas.text(narrator.say(note, **facts), title, 19, bold=True)
        cards = (last.card, *last.taken)
        for card, rect in zip(cards, card_row(row, len(cards)), strict=True):
            draw_moving_card(canvas, narrator.face(card), rect)


def _draw_centre(
    canvas: Canvas, places: Seating, view: EscobaView, narrator: EscobaNarrator, marks: CardMarks
) -> None:
    felt = places.centre.inflate(-36, -12)
    if _piles_fit(canvas, view):
        lines = 2 if view.setup.players == 2 else 3
        strip, felt = cut_bottom(felt, canvas.line(_PILE_TEXT) * lines + 8, 0)
        _draw_piles(canvas, strip, view, narrator)
    row = card_row(felt.inflate(0, -2 * _LIFT), len(view.table), tallest=210)
    source = places.hands[view.last_play.seat if view.last_play else view.dealer]
    for card, rect in zip(view.table, row, strict=True):
        rect = rect.move(0, _LIFT / 2 - _LIFT * 1.5 * (card in marks.marked))
        origin = centred(source, 34, 51)
        draw_moving_card(
            canvas, narrator.face(card), rect, origin, card in marks.marked, card in marks.advised
        )
        if marks.click:
            canvas.hotspot(rect, partial(marks.click, card))


def _piles_fit(canvas: Canvas, view: EscobaView) -> bool:
    """Otherwise they would shrink the table's cards, so a plate says how many are captured."""
    return view.setup.sides <= _MOST_PILES and canvas.text_scale == 1


def _draw_piles(canvas: Canvas, area: FRect, view: EscobaView, narrator: EscobaNarrator) -> None:
    sides = narrator.sides_from_mine()
    for side, place in zip(sides, columns(area, len(sides), 6), strict=True):
        if view.piles[side]:
            canvas.panel(place, canvas.theme.panel, canvas.theme.edge, width=1, radius=8)
            canvas.text(piles.note(narrator, view, side), place.inflate(-10, -4), _PILE_TEXT)


def _draw_hand(
    canvas: Canvas,
    places: Seating,
    view: EscobaView,
    narrator: EscobaNarrator,
    seat: int,
    marks: CardMarks,
) -> None:
    held, near = view.hands[seat], seat == narrator.front
    area = places.hands[seat].inflate(-12, -_LIFT - 10) if near else places.hands[seat]
    row, deck = card_row(area, len(held), tallest=230), centred(places.centre, 60, 90)
    if not face_up(held):
        for rect in row:
            draw_card(canvas, None, rect)
        return
    for card, rect in zip(in_order(face_up(held)), row, strict=True):
        focused = near and card == marks.focus
        if near:
            rect = rect.move(0, _LIFT / 2 - _LIFT * focused)
        draw_moving_card(canvas, narrator.face(card), rect, deck, focused, card in marks.advised)
        if seat == view.seat and marks.click:
            canvas.hotspot(rect, partial(marks.click, card))


def _house_points(view: EscobaView) -> int:
    return view.setup["re_bello"] + view.setup["napola"]


def _count_needs_room(canvas: Canvas, view: EscobaView) -> bool:
    """Between the seats at the sides, its columns would be too narrow to read."""
    return view.setup.players > 2 and (canvas.text_scale > 1 or _house_points(view) > 0)


def _draw_count(canvas: Canvas, area: FRect, view: EscobaView, narrator: EscobaNarrator) -> None:
    """A row for each side, and a column for each point as it is told."""
    words, theme, sides = narrator.words, canvas.theme, narrator.sides_from_mine()
    heading, body = cut_top(area, area.h * 0.22, 4)
    strips = dict(zip(sides, rows(body, len(sides), 4), strict=True))

    # The escobas, the four points, those of the house, and the scores.
    last = 6 + _house_points(view)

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
