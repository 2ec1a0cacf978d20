"""The Oca's tokens and squares, and the whole board as one picture for a browser."""

from functools import lru_cache
from pathlib import Path

from game.art.svg import art, inset, lettering, svg
from game.art.theme import THEMES
from game.engine.setup import Setup
from game.games.oca.board import GOAL, SIDE, board, cells

_ART = Path(__file__).parent / "art"
# Each token differs from the rest in shape as well as in colour.
_TOKENS = (
    ("#e02f2f", "M50 8a42 42 0 1 0 .1 0z"),
    ("#1f62e0", "M13 13h74v74H13z"),
    ("#ffcf1a", "M50 7l45 82H5z"),
    ("#17a04a", "M50 4l44 46-44 46L6 50z"),
    ("#c04de0", "M50 4l14 30 33 4-24 23 6 33-29-16-29 16 6-33L3 38l33-4z"),
    ("#ff8a1f", "M34 7h32v27h27v32H66v27H34V66H7V34h27z"),
)
_CELL, _SQUARE = 40, 34


def token_picture(seat: int) -> str:
    colour, outline = _TOKENS[seat]
    shape = f'<path d="{outline}" stroke-linejoin="round"'
    halo = f'{shape} fill="#fff" stroke="#fff" stroke-width="20"/>'
    token = f'{shape} fill="{colour}" stroke="#000" stroke-width="7"/>'
    return svg(116, 116, f'<g transform="translate(8 8)">{halo}{token}</g>')


def square_picture(kind: str) -> str:
    return art(kind, _ART)


@lru_cache(maxsize=2)
def board_picture(setup: Setup, squares: tuple[int, ...]) -> str:
    tokens = ""
    for seat, number in enumerate(squares):
        (x, y), sharing = _centre(number), squares.count(number)
        shift = (squares[:seat].count(number) - (sharing - 1) / 2) * min(14, 26 / sharing)
        tokens += inset(token_picture(seat), x + shift, y + 5, 30 if sharing == 1 else 22)
    return svg(SIDE * _CELL, SIDE * _CELL, _spiral(setup) + tokens)


@lru_cache(maxsize=2)
def _spiral(setup: Setup) -> str:
    theme = THEMES["felt"]
    road = " ".join("{:g},{:g}".format(*_centre(number)) for number in range(1, GOAL))
    road += f" {_centre(GOAL - 1)[0]:g},{_centre(GOAL)[1]:g}"
    body = f'<rect width="100%" height="100%" rx="6" fill="{theme.felt}"/>'
    body += (
        f'<polyline points="{road}" fill="none" stroke="{theme.road}" stroke-width="{_SQUARE}"/>'
    )
    for number, square in board(setup).items():
        (x, y), width = _centre(number), _SQUARE + _CELL * (number == GOAL)
        paper = theme.tinted_paper if square.is_special else theme.paper
        corner = f'x="{x - width / 2:g}" y="{y - _SQUARE / 2:g}"'
        body += f'<rect {corner} width="{width}" height="{_SQUARE}" rx="3" fill="{paper}"/>'
        if square.is_special:
            body += inset(square_picture(square.kind), x + 4, y + 5, 23)
        body += lettering(str(number), x - width / 2 + 9, y - 11, 11, theme.dark_ink)
    return body


def _centre(number: int) -> tuple[float, float]:
    column, row = cells()[number]
    return (column + 0.5) * _CELL, (row + 0.5) * _CELL
