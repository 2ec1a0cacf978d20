"""Draws each side's dish of stones and amarracos."""

from pygame import FRect

from game.art.svg import svg
from game.art.theme import Theme
from game.games.mus.scoring import STONES_AN_AMARRACO
from game.games.mus.view import MusView
from game.games.mus.words.narration import MusNarrator
from game.locales.words import Words
from game.scenes.table.drawing.labels import is_legible
from game.ui.canvas import Canvas
from game.ui.layout import columns, cut_bottom, cut_left, cut_top

_PEBBLE = "M-9 1Q-9 -7 -1 -8Q8 -9 9 -1Q10 7 1 8Q-8 9 -9 1Z"
# This holds all the stones of a juego to 40, so that each keeps its size as the pile grows.
_LEAST_PILE_WIDTH = 210


def draw_stones(canvas: Canvas, area: FRect, view: MusView, narrator: MusNarrator) -> None:
    sides, theme = narrator.sides_from_mine(), canvas.theme
    for side, dish in zip(sides, columns(area, len(sides), 6), strict=True):
        canvas.panel(dish, theme.panel, theme.road, width=3, radius=min(dish.h / 2, 30))
        inside = dish.inflate(-24, -8)
        if inside.h >= 50 + 24 * canvas.text_scale:  # In a lower dish, the words need the room.
            heap, inside = cut_bottom(inside, inside.h * 0.3, 0)
            canvas.picture(pile(view.stones[side], theme, _LEAST_PILE_WIDTH), heap)
        figure, inside = cut_left(inside, inside.w * 0.22, 2)
        canvas.text(str(view.stones[side]), figure, 46, theme.accent, bold=True)
        _draw_owner(canvas, inside, narrator.words, narrator.side_label(side), view.juegos[side])


def _draw_owner(canvas: Canvas, area: FRect, words: Words, name: str, juegos: int) -> None:
    above, below = cut_top(area, area.h * 0.65, 0)
    note = words("mus-juegos-note", juegos=juegos)
    if is_legible(canvas, name, above, bold=True) and is_legible(canvas, note, below):
        canvas.text(name, above, 20, bold=True)
        canvas.text(note, below, 17)
    else:  # With no room for words, a juego won is a figure beside the name.
        canvas.text(words("mus-side-note", name=name, juegos=juegos), area, 19, bold=True)


def pile(stones: int, theme: Theme, least_width: float = 0) -> str:
    """Returns an SVG of large golden amarracos and small pale loose stones."""
    amarracos, loose = divmod(stones, STONES_AN_AMARRACO)
    pebbles = [(1.3, theme.accent)] * amarracos + [(0.8, theme.paper)] * loose
    width = sum(20 * size + 1 for size, _ in pebbles)
    x, body = max(least_width - width, 0) / 2, ""
    for n, (size, colour) in enumerate(pebbles):
        place = f"translate({x + 10 * size:g} {14 + n % 2 * 2}) rotate({n * 67}) scale({size})"
        body += (
            f'<path d="{_PEBBLE}" transform="{place}" fill="{colour}" stroke="{theme.dark_ink}"/>'
        )
        x += 20 * size + 1
    return svg(max(width, least_width, 30), 30, body)
