"""The pictures of the tokens and the die."""

from functools import cache

from game.art.picture import Icon
from game.art.svg import svg

# Each token differs from the rest in shape as well as in colour.
TOKENS = (
    ("#e02f2f", "M50 8a42 42 0 1 0 .1 0z"),
    ("#1f62e0", "M13 13h74v74H13z"),
    ("#ffcf1a", "M50 7l45 82H5z"),
    ("#17a04a", "M50 4l44 46-44 46L6 50z"),
    ("#c04de0", "M50 4l14 30 33 4-24 23 6 33-29-16-29 16 6-33L3 38l33-4z"),
    ("#ff8a1f", "M34 7h32v27h27v32H66v27H34V66H7V34h27z"),
)
# Each face's pips are places on a three-by-three grid. Face 0 is a die that has yet to land.
_PIPS = ((), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


@cache
def token_picture(token: int) -> Icon:
    colour, outline = TOKENS[token]
    shape = f'<path d="{outline}" stroke-linejoin="round"'
    halo = f'{shape} fill="#fff" stroke="#fff" stroke-width="20"/>'
    body = f'{shape} fill="{colour}" stroke="#000" stroke-width="7"/>'
    return Icon(svg(116, 116, f'<g transform="translate(8 8)">{halo}{body}</g>'))


@cache
def die_picture(face: int) -> Icon:
    pips = "".join(
        f'<circle cx="{26 + 24 * (pip % 3)}" cy="{26 + 24 * (pip // 3)}" r="9" fill="#000"/>'
        for pip in _PIPS[face]
    )
    side = '<rect x="2" y="2" width="96" height="96" rx="18" fill="#fffcf2" stroke="#000"/>'
    return Icon(svg(100, 100, side + pips))
