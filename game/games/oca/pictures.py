"""The pictures of the Oca: its emblem, and its board with the places of the tokens."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from game.art.picture import Icon, Shape, Text, filling
from game.art.svg import art, inset, svg
from game.art.theme import Theme
from game.engine.setup import Setup
from game.games.oca.board import GOAL, SIDE, board, cells
from game.interaction.offer import Place

_ART = Path(__file__).parent / "art"
_CELL, _SQUARE, _MARGIN = 40, 34, 3
_WIDTH = SIDE * _CELL + 2 * _MARGIN


@cache
def emblem() -> Icon:
    """Returns a goose on its square, which stands for the game in a list."""
    square = '<rect width="100" height="100" rx="12" fill="#bfe3f5"/>'
    return Icon(svg(100, 100, square + inset(art("oca", _ART), 50, 50, 84)))


def square_place(number: int) -> Place:
    """Returns where a square lies on the board's picture. The goal is twice as wide as the rest."""
    x, y = (_MARGIN + (each + 0.5) * _CELL for each in cells()[number])
    return Place(x, y, _SQUARE + _CELL * (number == GOAL), _SQUARE)


def token_place(seat: int, squares: tuple[int, ...]) -> Place:
    """Returns where a token stands: under its square's number, beside any that share the square."""
    square, company = square_place(squares[seat]), squares.count(squares[seat])
    across = min(company, 2 if company <= 4 else 3)
    down = math.ceil(company / across)
    row, column = divmod(squares[:seat].count(squares[seat]), across)
    width, height = square.width / across, 25 / down
    x = square.x + (column - (across - 1) / 2) * width
    y = square.y + 4.5 + (row - (down - 1) / 2) * height
    extent = min(width, height) * (0.95 if company == 1 else 1.1)
    return Place(x, y, extent, extent)


@dataclass(frozen=True)
class BoardPicture:
    setup: Setup
    size = (_WIDTH, _WIDTH)

    def parts(self, theme: Theme, is_small: bool) -> Iterator[Shape | Text]:
        yield filling(svg(*self.size, self._spiral(theme)), self.size)
        for number, square in board(self.setup).items():
            x, y, width, _, _ = square_place(number)
            if square.is_special:
                yield Shape(art(square.kind, _ART), x + 2, y + 5, 23)
            yield Text(str(number), x - width / 2 + 9.5, y - 11, 17, 9.5, theme.dark_ink)

    def _spiral(self, theme: Theme) -> str:
        """Returns the road, the squares on it, and an arrow from each square to the next."""
        points = [square_place(number)[:2] for number in range(1, GOAL)]
        points.append((points[-1][0], square_place(GOAL).y))
        road = " ".join(f"{x:g},{y:g}" for x, y in points)
        body = f'<rect width="{_WIDTH}" height="{_WIDTH}" rx="8" fill="{theme.felt}"/>'
        pen = f'fill="none" stroke="{theme.road}" stroke-width="{_SQUARE}"'
        body += f'<polyline points="{road}" {pen}/>'
        for number, square in board(self.setup).items():
            x, y, width, height, _ = square_place(number)
            paper = theme.tinted_paper if square.is_special else theme.paper
            corner = f'x="{x - width / 2:g}" y="{y - height / 2:g}"'
            body += f'<rect {corner} width="{width}" height="{height}" rx="3" fill="{paper}"/>'
        for (x, y), (next_x, next_y) in pairwise(points):
            angle = math.degrees(math.atan2(next_y - y, next_x - x))
            place = f"translate({(x + next_x) / 2:g} {(y + next_y) / 2:g}) rotate({angle:g})"
            body += f'<path d="M-2.6 -5L3.4 0L-2.6 5Z" transform="{place}" fill="{theme.red_ink}"/>'
        return body
