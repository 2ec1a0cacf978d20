"""The players' faces, and the gestures that they can make."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Flag, auto
from typing import NamedTuple

from game.art.picture import Shape, filling
from game.art.svg import svg
from game.art.theme import Theme

_INK, _TONGUE, _BLUSH = "#2b1d16", "#e2475b", "#e2605a"
_PEN = f'fill="none" stroke="{_INK}" stroke-linecap="round" stroke-linejoin="round"'
# The disc behind a face has its side's colour, so that partners match.
_SIDE_COLOURS = ("#a9d4f5", "#f7c59b", "#c6e6a6", "#e3c3ee", "#f8e58f", "#f5b3bd")
_EYES = (38, 62)


def _curls(*centres: tuple[int, int]) -> str:
    return "".join(f"M{x - 10} {y}a10 10 0 1 0 20 0a10 10 0 1 0 -20 0" for x, y in centres)


_PARTED = "M20 52Q17 17 50 16Q83 17 80 52Q74 34 50 26Q26 34 20 52Z"
_FRINGE = "M19 50Q16 15 50 15Q84 15 81 50L75 33Q50 29 25 33Z"
_CURLY_TOP = _curls((27, 28), (38, 20), (50, 18), (62, 20), (73, 28))
_TEMPLES = "M19 56Q15 38 27 32L26 52ZM81 56Q85 38 73 32L74 52Z"
# Each style of hair is two outlines: what lies behind the head, and what lies over it.
_HAIR = {
    "long": ("M14 54Q11 12 50 12Q89 12 86 54L88 82Q70 96 50 90Q30 96 12 82Z", _PARTED),
    "bob": ("M13 54Q11 12 50 12Q89 12 87 54Q90 78 74 78H26Q10 78 13 54Z", _FRINGE),
    "bun": ("M37 13a13 11 0 1 0 26 0a13 11 0 1 0 -26 0", _PARTED),
    "curls": (_curls(*((x, y) for x in (18, 82) for y in (38, 53, 68))), _CURLY_TOP),
    "bunches": (_curls((14, 34), (86, 34)), _PARTED),
    "ponytail": (
        "M68 18Q98 14 94 52Q94 70 84 78Q88 50 72 36Z",
        "M20 52Q16 16 50 16Q84 16 80 52Q76 38 66 27Q44 38 26 36Z",
    ),
    "crop": ("", "M20 50Q17 16 50 16Q83 16 80 50L74 32Q50 24 26 32Z"),
    "quiff": ("", "M20 50Q15 26 28 18Q46 2 76 10Q72 14 73 19Q85 28 80 50L74 31Q50 25 26 33Z"),
    "spikes": ("", "M20 50L17 25L27 24L28 11L40 16L49 5L58 16L71 10L73 24L83 25L80 50L73 31H27Z"),
    "mop": ("", "M17 54Q10 12 50 12Q90 12 83 54L75 34L66 29L60 35L50 27L40 34L33 29L25 36Z"),
    "tufts": (_curls((22, 40), (78, 40)), _CURLY_TOP),
    "bald": ("", _TEMPLES),
    "beret": ("", _TEMPLES),
}
_BERET = (
    '<path d="M14 29Q10 11 48 10V5h4v5Q88 10 88 25Q88 33 74 31Q50 24 26 33Q16 35 14 29Z"'
    ' fill="#23262e"/>'
)
_BEARD = "M21 58Q22 93 50 93Q78 93 79 58Q72 70 66 68Q68 85 50 85Q32 85 34 68Q28 70 21 58Z"
_MOUSTACHE = "M34 69Q42 60 50 64Q58 60 66 69Q58 68 50 67Q42 68 34 69Z"


class Gesture(Flag):
    NONE = 0
    BITE = auto()
    BITE_ASIDE = auto()
    TONGUE = auto()
    TONGUE_ASIDE = auto()
    MOUTH_ASIDE = auto()
    BROWS_UP = auto()
    WINK = auto()
    EYES_SHUT = auto()
    EYES_UP = auto()
    LIPS_OUT = auto()
    HEAD_TILTED = auto()


# Where along the mouth each gesture is made.
_BITES = {Gesture.BITE: 50, Gesture.BITE_ASIDE: 59}
_TONGUES = {Gesture.TONGUE: 50, Gesture.TONGUE_ASIDE: 60}


class Looks(NamedTuple):
    """What tells one face from another."""

    # The household stores a face by its name, so never change one.
    name: str
    style: str
    hair: str
    skin: str
    # Any of "old", "young", "glasses", "beard", "moustache" and "earrings", between spaces.
    traits: str = ""

    def has(self, trait: str) -> bool:
        return trait in self.traits.split()


_BLACK, _BROWN, _AUBURN, _GINGER, _BLOND = "#1f1b1c", "#5a3620", "#8f3418", "#d2691e", "#e2b040"
_GREY, _WHITE = "#8f9096", "#f4f3ef"
_PALE, _FAIR, _OLIVE, _TAN, _DARK = "#fbe0cb", "#f5cda6", "#e6b584", "#d39c68", "#b47a4c"
WOMEN = (
    Looks("white-bun", "bun", _WHITE, _FAIR, "old glasses earrings"),
    Looks("grey-curls", "curls", _GREY, _OLIVE, "old earrings"),
    Looks("long-black", "long", _BLACK, _OLIVE, "earrings"),
    Looks("auburn-bob", "bob", _AUBURN, _PALE, "glasses"),
    Looks("blond-ponytail", "ponytail", _BLOND, _FAIR),
    Looks("black-curls", "curls", _BLACK, _DARK, "earrings"),
    Looks("ginger-bunches", "bunches", _GINGER, _PALE, "young"),
    Looks("brown-bun", "bun", _BROWN, _TAN, "glasses"),
)
MEN = (
    Looks("beret", "beret", _WHITE, _OLIVE, "old moustache"),
    Looks("bald-glasses", "bald", _GREY, _FAIR, "old glasses"),
    Looks("black-beard", "crop", _BLACK, _TAN, "beard"),
    Looks("brown-quiff", "quiff", _BROWN, _FAIR, "moustache"),
    Looks("black-tufts", "tufts", _BLACK, _DARK, "glasses"),
    Looks("blond-spikes", "spikes", _BLOND, _PALE, "young"),
    Looks("auburn-mop", "mop", _AUBURN, _OLIVE, "glasses"),
    Looks("ginger-beard", "bald", _GINGER, _PALE, "beard"),
)
# These are for somebody whose name does not say whether they are a woman or a man.
ANYBODY = (
    Looks("white-tufts", "tufts", _WHITE, _FAIR, "old glasses"),
    Looks("brown-mop", "mop", _BROWN, _FAIR),
    Looks("auburn-tufts", "tufts", _AUBURN, _OLIVE),
    Looks("blond-crop", "crop", _BLOND, _PALE, "glasses"),
    Looks("black-bob", "bob", _BLACK, _TAN),
    Looks("black-quiff", "quiff", _BLACK, _DARK, "glasses"),
    Looks("ginger-spikes", "spikes", _GINGER, _FAIR, "young"),
)
FACES = {looks.name: looks for looks in (*WOMEN, *MEN, *ANYBODY)}


@dataclass(frozen=True)
class Portrait:
    looks: Looks
    side: int = 0
    # Where the eyes look, from -1 (to the left of the screen) to 1.
    gaze: float = 0
    gesture: Gesture = Gesture.NONE
    size = (100, 100)

    def parts(self, theme: Theme, is_small: bool) -> Iterable[Shape]:
        looks, (behind, over) = self.looks, _HAIR[self.looks.style]
        outline = f'stroke="{_INK}" stroke-width="1.4" stroke-linejoin="round"'
        hair, skin = f'fill="{looks.hair}" {outline}', f'fill="{looks.skin}" {outline}'
        rim = f'stroke="{theme.accent}" stroke-width="6"' if self.gesture else ""
        disc = f'<circle cx="50" cy="50" r="47" fill="{_SIDE_COLOURS[self.side]}" {rim}/>'
        layers = [
            f'<path d="{behind}" {hair}/>' * bool(behind),
            *(f'<circle cx="{x}" cy="56" r="6" {skin}/>' for x in (20, 80)),
            f'<ellipse cx="50" cy="54" rx="30" ry="{32 if looks.has("young") else 35}" {skin}/>',
            f'<path d="{over}" {hair}/>',
            _BERET * (looks.style == "beret"),
            f'<path d="{_BEARD}" {hair}/>' * looks.has("beard"),
            *self._cheeks(),
            *(self._eye(x) for x in _EYES),
            f'<path d="M47 60q3 3 6 0" {_PEN} stroke-width="1.8"/>',
            self._mouth(),
            f'<path d="{_MOUSTACHE}" {hair}/>' * looks.has("moustache"),
        ]
        head = "".join(layers)
        if Gesture.HEAD_TILTED in self.gesture:
            head = f'<g transform="rotate(22 50 54)">{head}</g>'
        return [filling(svg(100, 100, disc + head), self.size)]

    def _cheeks(self) -> Iterable[str]:
        has = self.looks.has
        for x, way in ((30, -1), (70, 1)):
            if not has("beard"):
                yield f'<circle cx="{x}" cy="64" r="5" fill="{_BLUSH}" opacity=".3"/>'
            if has("old"):
                yield f'<path d="M{x - 5 * way} 65q{4 * way} 5 {2 * way} 11" {_PEN} opacity=".5"/>'
            if has("young"):
                yield f'<path d="M{x - 3} 62h.1m5 0h.1m-2 4h.1" {_PEN} stroke-width="1.6"/>'
            if has("earrings"):
                yield f'<circle cx="{x + 11 * way}" cy="65" r="3" fill="#f2b705" stroke="{_INK}"/>'

    def _eye(self, x: int) -> str:
        """Returns one eye, with its brow and its half of any glasses."""
        winks = Gesture.WINK in self.gesture and x == _EYES[1]
        brow = (
            f"M{x - 7} 37q7 -8 14 0"
            if Gesture.BROWS_UP in self.gesture
            else f"M{x - 6} 42q6 -3 12 0"
        )
        drawn = f'<path d="{brow}" {_PEN} stroke-width="2.6"/>'
        if winks or Gesture.EYES_SHUT in self.gesture:
            drawn += f'<path d="M{x - 6} 51q6 5 12 0" {_PEN} stroke-width="3"/>'
        elif Gesture.EYES_UP in self.gesture:
            drawn += f'<ellipse cx="{x}" cy="52" rx="6" ry="7" fill="#fff" stroke="{_INK}"/>'
            drawn += f'<circle cx="{x}" cy="48.4" r="3.2" fill="{_INK}"/>'
        else:
            pupil = x + 2 * self.gaze
            drawn += f'<ellipse cx="{pupil:g}" cy="52" rx="3.6" ry="4.4" fill="{_INK}"/>'
            drawn += f'<circle cx="{pupil + 1.2:g}" cy="50.4" r="1.2" fill="#fff"/>'
        if self.looks.has("glasses"):
            drawn += f'<circle cx="{x}" cy="53" r="9" {_PEN} stroke-width="2"/>'
            drawn += f'<path d="M47 52h6" {_PEN} stroke-width="2"/>'
        return drawn

    def _mouth(self) -> str:
        pen, outline = f'{_PEN} stroke-width="3"', f'stroke="{_INK}" stroke-width="1.6"'
        if Gesture.LIPS_OUT in self.gesture:
            x = 60 if Gesture.MOUTH_ASIDE in self.gesture else 50
            lips = f'<ellipse cx="{x}" cy="76" rx="8" ry="7" fill="{_TONGUE}" {outline}/>'
            return lips + f'<circle cx="{x}" cy="76" r="2.2" fill="{_INK}"/>'
        if Gesture.MOUTH_ASIDE in self.gesture:
            return f'<path d="M48 77Q62 77 69 66" {pen}/>'
        tongues = [
            f'<path d="M{x - 7} 72v7a7 7 0 0 0 14 0v-7Z" fill="{_TONGUE}" {outline}/>'
            for gesture, x in _TONGUES.items()
            if gesture in self.gesture
        ]
        teeth = [
            f'<path d="M{x - 10} 78q10 8 20 0" {pen}/>'
            f'<path d="M{x - 7} 71h14v8h-14ZM{x} 71v8" fill="#fff" {outline}/>'
            for gesture, x in _BITES.items()
            if gesture in self.gesture
        ]
        lips = "M36 71H67" if tongues or teeth else "M40 72Q50 80 60 72"
        return "".join([*tongues, *teeth, f'<path d="{lips}" {pen}/>'])
