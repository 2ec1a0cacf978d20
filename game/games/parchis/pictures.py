"""The pictures of Parchís: its board, and the numbered marks of the moves on offer."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from game.art.picture import Icon, Shape, Text, filling
from game.art.svg import svg
from game.art.theme import THEMES, Theme
from game.games.parchis.board import ARM, COLOURS, EXIT, RING, SAFE, WAYS
from game.games.parchis.layout import DEPTH, ROWS, SIDE, TOKEN_OF, WIDTH, number_place
from game.kit.track.pictures import TOKENS

# These are lighter than the pieces, so that a piece and a black number both stand out on them.
_TINTS = ("#ffe680", "#a9c8ff", "#ffb0a8", "#a5e3b4")
_SAFE_TINT = "#d0d4d8"


@dataclass(frozen=True)
class BoardPicture:
    size = (SIDE, SIDE)

    def parts(self, theme: Theme, is_small: bool) -> Iterator[Shape | Text]:
        yield filling(_board(theme), self.size)
        for square in RING:
            x, y, *_ = number_place(square)
            yield Text(str(square), x, y, DEPTH - 1, 10.5, theme.dark_ink)


@dataclass(frozen=True)
class MoveMark:
    """A move's number, on the piece that would move or on a pale one where it would land."""

    colour: int
    number: int
    is_landing: bool = False
    size = (100, 100)

    def parts(self, theme: Theme, is_small: bool) -> Iterator[Shape | Text]:
        fill, outline = TOKENS[TOKEN_OF[self.colour]]
        pen = f'stroke="{theme.dark_ink}" stroke-width="7"'
        if self.is_landing:
            dashes = f'{pen} stroke-dasharray="17 10"'
            body = f'<circle cx="50" cy="50" r="43" fill="{theme.paper}" {dashes}/>'
        else:
            body = f'<path d="{outline}" fill="{fill}" {pen} stroke-linejoin="round"/>'
            body += f'<circle cx="50" cy="56" r="25" fill="{theme.dark_ink}"/>'
        yield filling(svg(*self.size, body), self.size)
        ink, y = (theme.dark_ink, 50) if self.is_landing else (theme.paper, 56)
        yield Text(str(self.number), 50, y, 60, 58 if self.is_landing else 46, ink)


@cache
def emblem() -> Icon:
    """Returns the board with no numbers, which stands for the game in a list."""
    return Icon(_board(THEMES["felt"]))


def _board(theme: Theme) -> str:
    arms = "".join(
        f'<g transform="translate({SIDE / 2} {SIDE / 2}) rotate({-90 * colour})">'
        f"{_arm(theme, colour)}</g>"
        for colour in range(len(COLOURS))
    )
    pen = f'stroke="{theme.dark_ink}" stroke-width=".8"'
    return svg(SIDE, SIDE, f"<g {pen}>{arms}</g>")


def _arm(theme: Theme, colour: int) -> str:
    """Returns a colour's yard, arm and goal, drawn as if it sat at the bottom."""
    strong, tint, rim, half = TOKENS[TOKEN_OF[colour]][0], _TINTS[colour], SIDE / 2, 1.5 * WIDTH
    hub = rim - ROWS * DEPTH
    body = f'<path d="M{half} {half}H{rim}V{rim}H{half}Z" fill="{strong}"/>'
    body += f'<circle cx="{2 * half}" cy="{2 * half}" r="{0.84 * half}" fill="{tint}"/>'
    body += f'<path d="M0 0L{hub} {hub}H{-hub}Z" fill="{strong}"/>'
    for row in range(ROWS):
        near, far = rim - row * DEPTH, rim - (row + 1) * DEPTH
        for column in (-1, 0, 1):
            square = RING[(ARM * colour + column * (row + 1) - 1) % len(RING)]
            is_lane, left, right = (
                row and not column,
                (column - 0.5) * WIDTH,
                (column + 0.5) * WIDTH,
            )
            plain = _SAFE_TINT if square in SAFE else theme.paper
            fill = tint if is_lane or square == WAYS[colour][EXIT] else plain
            inner = f"L{min(right, far):g} {far}H{max(left, -far):g}"
            body += f'<path d="M{left:g} {near}H{right:g}{inner}Z" fill="{fill}"/>'
            if square in SAFE and not is_lane:
                middle = f'cx="{column * WIDTH - 6.5 * (column or 1):g}" cy="{near - DEPTH / 2}"'
                body += f'<circle {middle} r="7.5" fill="none" stroke-width="1"/>'
    return body
