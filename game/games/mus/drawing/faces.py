"""A player's face, which makes whatever señas have been seen on it."""

from collections.abc import Collection

from game.art.svg import svg
from game.art.theme import Theme

_HAIR = ("#3a2418", "#b9b4ac", "#7a3b12", "#1c1a17", "#d8a84a", "#8a4a3a")
_TONGUE = "#e2475b"
# Where on the mouth each seña is made: in the middle, or to one side.
_BITES = {"dos-reyes": 50, "tres-reyes": 61}
_TONGUES = {"dos-ases": 50, "tres-ases": 63}


def face(seat: int, signs: Collection[str], theme: Theme) -> str:
    pen = f'fill="none" stroke="{theme.dark_ink}" stroke-width="4" stroke-linecap="round"'
    rim = (
        f'stroke="{theme.accent}" stroke-width="7"'
        if signs
        else f'stroke="{theme.edge}" stroke-width="2"'
    )
    brow = 26 if "duples" in signs else 37
    arch = 9 if "duples" in signs else 2
    parts = [
        f'<circle cx="50" cy="50" r="45" fill="{theme.tinted_paper}"/>',
        f'<path d="M12 26A45 45 0 0 1 88 26Q50 8 12 26Z" fill="{_HAIR[seat % len(_HAIR)]}"/>',
        f'<circle cx="50" cy="50" r="45" fill="none" {rim}/>',
        *(f'<path d="M{x - 9} {brow}q9 {-arch} 18 0" {pen}/>' for x in (33, 67)),
        _eye(33, "ciego" in signs, pen, theme),
        _eye(67, bool({"ciego", "31", "30"} & {*signs}), pen, theme),
        _mouth(signs, pen, theme),
    ]
    return svg(100, 100, "".join(parts))


def _eye(x: int, is_shut: bool, pen: str, theme: Theme) -> str:
    if is_shut:
        return f'<path d="M{x - 9} 47q9 8 18 0" {pen}/>'
    white = (
        f'<circle cx="{x}" cy="48" r="8" fill="#fff" stroke="{theme.dark_ink}" stroke-width="2"/>'
    )
    return f'{white}<circle cx="{x}" cy="48" r="4" fill="{theme.dark_ink}"/>'


def _mouth(signs: Collection[str], pen: str, theme: Theme) -> str:
    if "medias" in signs:
        return f'<path d="M46 78Q66 78 76 63" {pen}/>'
    outline = f'stroke="{theme.dark_ink}" stroke-width="2"'
    tongues = [
        f'<path d="M{x - 8} 72v8a8 8 0 0 0 16 0v-8Z" fill="{_TONGUE}" {outline}/>'
        for sign, x in _TONGUES.items()
        if sign in signs
    ]
    teeth = [
        f'<path d="M{x - 12} 79q12 9 24 0" {pen}/>'
        f'<path d="M{x - 9} 71h18v9h-18ZM{x} 71v9" fill="#fff" {outline}/>'
        for sign, x in _BITES.items()
        if sign in signs
    ]
    lips = "M30 71H72" if tongues or teeth else "M36 71Q50 80 64 71"
    return "".join([*tongues, *teeth, f'<path d="{lips}" {pen}/>'])
