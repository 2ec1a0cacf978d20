"""Draws a player at their seat: face, name, score, and what they have just said."""

from pygame import FRect

from game.art.svg import svg
from game.interaction.offer import Player
from game.scenes.table.drawing.labels import fitting
from game.scenes.table.drawing.places import SeatPlace
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.layout import centred, cut_left, cut_right, cut_top, rows
from game.ui.pieces import draw_picture

_TAIL = 8


def draw_player(canvas: Canvas, player: Player, place: SeatPlace) -> None:
    draw_picture(canvas, player.portrait, place.face)
    _draw_plate(canvas, player, place.plate)


def draw_what_is_said(canvas: Canvas, player: Player, place: SeatPlace) -> None:
    said, note = rows(place.beside, 2, 3) if player.says and player.note else [place.beside] * 2
    if player.says:
        _draw_bubble(canvas, player.says, said, place)
    if player.note:
        note = centred(note, canvas.width_of(player.note, 18, bold=True) + 24, canvas.line(18) * 2)
        canvas.panel(note, canvas.theme.panel, canvas.theme.accent, radius=8)
        canvas.text(player.note, note.inflate(-10, -4), 18, bold=True)


def _draw_plate(canvas: Canvas, player: Player, plate: FRect) -> None:
    ink, inside = canvas.plate(plate, lit=player.has_turn), plate.inflate(-14, -4)
    if player.token:
        token, inside = cut_left(inside, min(inside.h, 40), 6)
        draw_picture(canvas, player.token, centred(token, token.w, token.w))
    if not player.details:
        canvas.text(player.name, inside, 22, ink, bold=True)
    elif player.token:  # Beside a board, a plate is low and wide.
        shortest = canvas.width_of(player.details[0], 22)
        detail, name = cut_right(inside, min(shortest, inside.w * 0.45), 6)
        canvas.text(player.name, name, 22, ink, bold=True, align=LEFT)
        canvas.text(fitting(canvas, player.details, detail), detail, 22, ink, align=RIGHT)
    else:
        name, detail = cut_top(inside, inside.h * 0.55, 0)
        canvas.text(player.name, name, 22, ink, bold=True)
        canvas.text(fitting(canvas, player.details, detail), detail, 18, ink)


def _draw_bubble(canvas: Canvas, text: str, area: FRect, place: SeatPlace) -> None:
    """Draws a speech bubble, whose tail points to the speaker: up, or else to the left."""
    paper, is_below = canvas.theme.paper, area.top >= place.plate.bottom
    # In a low place, the tail stands in the gap above the bubble and takes none of its room.
    area = area.union(area.move(0, -_TAIL / 2)) if is_below and area.h < 50 else area
    tail, body = (cut_top if is_below else cut_left)(area, _TAIL, -1)
    width = min(body.w, canvas.width_of(text, 22, bold=True) + 34)
    body.size = width, min(body.h, canvas.height_of(text, width - 14, 22, bold=True) + 20)
    if is_below:
        tail, point = FRect(body.x + 18, tail.y, 2 * _TAIL, _TAIL + 1), "M0 10L8 0L20 10Z"
    else:
        body.centery = area.centery
        tail, point = FRect(tail.x, body.centery - _TAIL, _TAIL + 1, 2 * _TAIL), "M10 0L0 10L10 20Z"
    canvas.panel(body, paper, radius=14)
    size = (20, 10) if is_below else (10, 20)
    canvas.picture(svg(*size, f'<path d="{point}" fill="{paper}"/>'), tail)
    canvas.text(text, body.inflate(-14, -2), 22, canvas.theme.dark_ink, bold=True)
