"""The Oca on the screen: the spiral on the left, the players and the die on the right."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.art.svg import svg
from game.games.oca.board import GOAL, SIDE, board, cells
from game.games.oca.narration import OcaNarrator
from game.games.oca.pictures import square_picture, token_picture
from game.games.oca.view import OcaView
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, rows

# Places on a three-by-three grid.
_PIPS = {
    0: (),
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}
_WALL = 11


class Moment(NamedTuple):
    squares: tuple[int, ...]
    face: int
    rolling: bool = False


def draw_game(
    canvas: Canvas,
    area: FRect,
    view: OcaView,
    narrator: OcaNarrator,
    moment: Moment,
    focus: int | None,
    click: Callable[[int], None] | None,
) -> FRect:
    """Returns the room left for buttons."""
    area = centred(area, area.h + 480 * canvas.text_scale, area.h)
    left, side = cut_left(area, min(area.h, area.w - 340), 16)
    places = _draw_board(canvas, centred(left, left.w, left.w), view, focus, click)
    _draw_tokens(canvas, places, moment.squares)
    controls, side = cut_bottom(side, side.h * 0.34)
    players = view.setup.players
    names, die = cut_top(side, min(side.h * 0.72, players * (canvas.line(22) + 30)))
    rolling = view.last_roll.seat if view.last_roll and view.turn is None else view.turn
    for seat, rect in enumerate(rows(names, players, 5)):
        _draw_player(canvas, rect, view, narrator, seat, moment.squares[seat], seat == rolling)
    canvas.picture(
        _die(moment.face, canvas.theme.paper, canvas.theme.dark_ink), centred(die, 150, 150)
    )
    return controls


def _draw_board(
    canvas: Canvas,
    area: FRect,
    view: OcaView,
    focus: int | None,
    click: Callable[[int], None] | None,
) -> dict[int, FRect]:
    inside = area.inflate(-12, -12)
    size = inside.w / SIDE
    places = {
        number: FRect(inside.x + column * size, inside.y + row * size, size, size).inflate(
            size * (number == GOAL) - _WALL, -_WALL
        )
        for number, (column, row) in cells().items()
    }
    canvas.backdrop(view.setup, area, partial(_draw_squares, canvas, area, view, places))
    if click:
        for number, rect in places.items():
            canvas.hotspot(rect, partial(click, number))
    if focus is not None:
        canvas.ring(places[focus].inflate(10, 10))
    return places


def _draw_squares(canvas: Canvas, area: FRect, view: OcaView, places: dict[int, FRect]) -> None:
    theme, size = canvas.theme, places[1].w + _WALL
    canvas.panel(area, theme.felt, theme.edge, radius=16)
    # A road runs from each square to the next, so the gaps that are left are the spiral's wall.
    for number in range(1, GOAL):
        here, ahead = places[number], places[number + 1]
        road = here.union(ahead)
        if abs(here.y - ahead.y) > 1:  # The goal is wider than the square before it.
            road.x, road.w = here.x, here.w
        canvas.panel(road, theme.road, radius=5)
    for number, square in board(view.setup).items():
        rect = places[number]
        canvas.panel(rect, theme.tinted_paper if square.is_special else theme.paper, radius=5)
        if square.is_special:
            picture = cut_right(cut_bottom(rect, rect.h * 0.74, 0)[0], rect.w * 0.8, 0)[0]
            canvas.picture(square_picture(square.kind), picture.move(-2, -2))
        corner = FRect(rect.x + 3, rect.y - 1, size * 0.5, size * 0.34)
        canvas.text(str(number), corner, 17, theme.dark_ink, bold=True, align=LEFT)


def _draw_tokens(canvas: Canvas, places: dict[int, FRect], squares: tuple[int, ...]) -> None:
    """Those that share a square stand side by side, below its number."""
    for seat, number in enumerate(squares):
        company = [other for other, square in enumerate(squares) if square == number]
        floor = cut_bottom(places[number], places[number].h * 0.72, 0)[0]
        across = min(len(company), 2 if len(company) <= 4 else 3)
        grid = [
            cell
            for row in rows(floor, -(-len(company) // across), 0)
            for cell in columns(row, across, 0)
        ]
        cell = grid[company.index(seat)]
        extent = min(cell.w, cell.h) * (0.9 if len(company) == 1 else 1.08)
        spot = FRect(cell.centerx - extent / 2, cell.centery - extent / 2, extent, extent)
        place = canvas.motion.place(("token", seat), spot, speed=6 * places[1].w)
        canvas.picture(token_picture(seat), FRect(place.topleft, spot.size))


def _draw_player(
    canvas: Canvas,
    rect: FRect,
    view: OcaView,
    narrator: OcaNarrator,
    seat: int,
    square: int,
    has_turn: bool,
) -> None:
    ink = canvas.plate(rect, has_turn)
    token, rest = cut_left(rect.inflate(-28, -8), 36, 8)
    canvas.picture(token_picture(seat), centred(token, 36, 36))
    number, name = cut_right(rest, rest.w * 0.4, 4)
    state = "free" if not view.is_waiting(seat) else "pozo" if seat == view.in_well else "waiting"
    note = narrator.words("oca-plate", square=square, state=state, turns=view.turns_to_miss[seat])
    canvas.text(narrator.label(seat), name, 22, ink, bold=True, align=LEFT)
    canvas.text(note, number, 22, ink, align=RIGHT)


def _die(face: int, paper: str, ink: str) -> str:
    pips = "".join(
        f'<circle cx="{26 + 24 * (pip % 3)}" cy="{26 + 24 * (pip // 3)}" r="9" fill="{ink}"/>'
        for pip in _PIPS[face]
    )
    return svg(100, 100, f'<rect x="2" y="2" width="96" height="96" rx="18" fill="{paper}"/>{pips}')
