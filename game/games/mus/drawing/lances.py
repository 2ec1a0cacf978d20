"""Draws the four lances as a strip, with what is staked on each."""

from pygame import FRect

from game.games.mus.drawing.stones import pile
from game.games.mus.hands import CHICA, GRANDE, JUEGO, PARES
from game.games.mus.view import MusView
from game.games.mus.words.narration import MusNarrator
from game.games.mus.words.recount import lance_name
from game.games.mus.words.talk import lance_facts
from game.locales.words import capitalised
from game.ui.canvas import Canvas
from game.ui.layout import columns, cut_bottom, cut_top


def draw_lances(canvas: Canvas, area: FRect, view: MusView, narrator: MusNarrator) -> None:
    words, theme = narrator.words, canvas.theme
    counted = {each.name: each for each in view.count}
    canvas.panel(area, theme.panel, theme.edge, radius=14)
    cells = zip((GRANDE, CHICA, PARES, JUEGO), columns(area, 4, 0), strict=True)
    for index, (name, cell) in enumerate(cells):
        lance = view.lances[index] if index < len(view.lances) else None
        note, staked, is_lit = "", 0, False
        if lance:
            name, note = lance.name, words("mus-state-note", **lance_facts(narrator, lance))
            staked = 0 if lance.is_refused or lance.is_ordago else lance.stake
            is_lit = bool(lance.waiting) or (lance.is_ordago and lance.is_accepted)
        if won := counted.get(name):
            note = words("mus-counted-note", name=narrator.label(won.seat), stones=won.stones)
            staked, is_lit = 0, won is view.count[-1]
        if index:
            canvas.panel(FRect(cell.x - 1, cell.y + 10, 2, cell.h - 20), theme.edge, radius=0)
        ink = canvas.plate(cell, lit=True) if is_lit else theme.ink
        title, body = cut_top(cell.inflate(-12, -10), (cell.h - 10) * 0.36, 0)
        canvas.text(capitalised(lance_name(words, name)), title, 22, ink, bold=True)
        if staked:
            heap, body = cut_bottom(body, body.h * 0.48, 0)
            canvas.picture(pile(staked, theme), heap)
        canvas.text(note, body, 19, ink)
