"""The pictures of the Spanish and the French cards, all of our own drawing."""

from collections.abc import Iterator
from typing import NamedTuple

from game.art.picture import Shape, Text, filling
from game.art.svg import art, svg
from game.art.theme import Theme
from game.engine.cards import CABALLO, REY, SOTA, SUITS, Card, from_codes

# Cards are designed on a grid of this size.
WIDTH, HEIGHT = 100, 150
_FAN_SIDE = 170
_SUIT_ART = {
    "spanish": dict(zip(SUITS, ("oro", "copa", "espada", "basto"), strict=True)),
    "french": dict(zip(SUITS, ("diamond", "heart", "spade", "club"), strict=True)),
}
_FIGURE_ART = {SOTA: "sota", CABALLO: "caballo", REY: "rey"}
# The figures are drawn in this colour, which gives way to their suit's.
_ROBE = "#ff00ff"
_ROBES = dict(zip(SUITS, ("#d9831a", "#c0242e", "#2563b0", "#2f8a3c"), strict=True))
# For each value, this gives the number of pips in each row, and their size.
_PIPS = {
    1: ((1,), 66), 2: ((1, 1), 50), 3: ((1, 2), 40), 4: ((2, 2), 40), 5: ((2, 1, 2), 34),
    6: ((2, 2, 2), 33), 7: ((2, 3, 2), 28), 8: ((3, 2, 3), 26), 9: ((3, 3, 3), 26),
    10: ((3, 2, 2, 3), 25),
}  # fmt: skip


class Face(NamedTuple):
    """The picture on the front of a card."""

    card: Card
    deck: str
    corner: str
    # A figure's name, or what a numbered card counts as.
    name: str = ""

    @property
    def size(self) -> tuple[float, float]:
        return WIDTH, HEIGHT

    def parts(self, theme: Theme, is_small: bool) -> Iterator[Shape | Text]:
        """Yields the card's parts. A small card has only its index and its suit, both large."""
        card, spanish = self.card, self.deck == "spanish"
        suit = art(_SUIT_ART[self.deck][card.suit])
        ink = theme.red_ink if not spanish and card.suit in "oc" else theme.dark_ink
        yield filling(_blank(self, theme), self.size)
        if is_small:
            yield from (Text(self.corner, 50, 41, 86, 68, ink), Shape(suit, 50, 108, 64))
            return
        yield Text(self.corner, 22, 21, 32, 26, ink)
        if spanish and card.value in _FIGURE_ART:
            figure = art(_FIGURE_ART[card.value]).replace(_ROBE, _ROBES[card.suit])
            yield from (Shape(figure, 57, 72, 104), Shape(suit, 21, 52, 32))
            yield Text(self.name, 50, 133, 80, 14, ink)
            return
        if not spanish:
            yield Shape(suit, 80, 21, 20)
        elif self.name:
            yield Text(self.name, 65, 21, 54, 13, ink)
        pip_rows, extent = _PIPS[card.value]
        for row, pips in enumerate(pip_rows):
            y, spacing = 37 + 106 * (row + 0.5) / len(pip_rows), 28 if pips == 3 else 41
            for pip in range(pips):
                yield Shape(suit, 50 + (pip - (pips - 1) / 2) * spacing, y, extent)


class SuitMark(NamedTuple):
    """A Spanish suit's emblem on a disc, which takes the room of a card."""

    suit: str

    @property
    def size(self) -> tuple[float, float]:
        return WIDTH, HEIGHT

    def parts(self, theme: Theme, is_small: bool) -> Iterator[Shape]:
        disc = f'<circle cx="50" cy="75" r="49" fill="{theme.paper}" stroke="{theme.dark_ink}"/>'
        yield filling(svg(WIDTH, HEIGHT, disc), self.size)
        yield Shape(art(_SUIT_ART["spanish"][self.suit]), 50, 75, 76)


class Fan(NamedTuple):
    """A square picture of a few overlapping Spanish cards, given by their codes as in "3e+1b"."""

    codes: str

    @property
    def size(self) -> tuple[float, float]:
        return _FAN_SIDE, _FAN_SIDE

    def parts(self, theme: Theme, is_small: bool) -> Iterator[Shape]:
        cards = from_codes(self.codes)
        for n, card in enumerate(cards):
            share = n / max(len(cards) - 1, 1)
            left, top = share * (_FAN_SIDE - WIDTH), share * (_FAN_SIDE - HEIGHT)
            for part in Face(card, "spanish", "").parts(theme, is_small=False):
                if isinstance(part, Shape):
                    yield part._replace(x=part.x + left, y=part.y + top)


class _Back:
    """The picture on the back of every card."""

    size = (WIDTH, HEIGHT)

    def parts(self, theme: Theme, is_small: bool) -> Iterator[Shape]:
        yield filling(_blank(None, theme), self.size)


BACK = _Back()


def _blank(face: Face | None, theme: Theme) -> str:
    body = (
        f'<rect x=".8" y=".8" width="98.4" height="148.4" rx="8" fill="{theme.paper}"'
        f' stroke="{theme.dark_ink}" stroke-width="1.2"/>'
    )
    if face is None:
        body += f'<rect x="6" y="6" width="88" height="138" rx="5" fill="{theme.card_back}"/>'
        lozenges = (f"M{x} {y}l9 12l-9 12l-9-12z" for x in (25, 50, 75) for y in range(15, 120, 32))
        body += f'<path d="{"".join(lozenges)}" fill="{theme.tinted_paper}" opacity=".55"/>'
    elif face.deck == "spanish":
        # La pinta: the frame has no break in oros, one in copas, two in espadas, three in bastos.
        pieces = SUITS.index(face.card.suit) + 1
        length = (90 - 8 * (pieces - 1)) / pieces
        top = "".join(
            f"M{5 + n * (length + 8)} {y}h{length}" for n in range(pieces) for y in (5, 145)
        )
        body += f'<path d="M5 5v140M95 5v140{top}" stroke="#6b5d45" stroke-width=".9" fill="none"/>'
    return svg(WIDTH, HEIGHT, body)
