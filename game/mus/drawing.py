"""Mus on the screen."""

from collections.abc import Callable, Set
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.engine.cards import SOTA, Card, face_up
from game.engine.setup import Setup
from game.locales.words import Words, capitalised
from game.mus.hands import CHICA, GRANDE, JUEGO, PARES, in_order, rank_of
from game.mus.narration import MusNarrator
from game.mus.recount import lance_name
from game.mus.scoring import STONES_AN_AMARRACO
from game.mus.talk import lance_facts, word_of
from game.mus.view import MusView
from game.ui.canvas import Canvas
from game.ui.card_art import Face, card_row, draw_card, draw_moving_card
from game.ui.layout import centred, columns, cut_bottom, cut_top, rows
from game.ui.pictures import svg
from game.ui.seating import Seating, draw_plate, lay_out_seats

_LIFT = 22


@dataclass(frozen=True)
class Marks:
    focus: Card | None
    # To be discarded.
    marked: Set[Card]
    click: Callable[[Card], None] | None


def face_of(card: Card, setup: Setup, words: Words) -> Face:
    """The corner says what a card counts as: in `ocho`, a tres has the R of a rey."""
    rank = rank_of(card, setup)
    name = words.phrase("mus-rank", rank=rank) if card.value >= SOTA or rank != card.value else ""
    if rank != card.value:
        name = words.phrase("mus-counts-as", rank=name)
    return Face(card, "spanish", words("mus-corner", rank=rank), name)


def draw_table(
    canvas: Canvas, area: FRect, view: MusView, narrator: MusNarrator, marks: Marks
) -> Seating:
    places = lay_out_seats(canvas, area, view.setup.round_from(narrator.front), hands_in_sight=True)
    canvas.panel(places.centre, canvas.theme.felt, canvas.theme.edge, radius=30)
    inside = places.centre.inflate(-32, -24)
    lances, stones = cut_top(inside, inside.h * (0.44 if view.setup.sides < 4 else 0.36))
    _draw_lances(canvas, lances, view, narrator)
    _draw_stones(canvas, stones, view, narrator)
    for seat in range(view.setup.players):
        _draw_seat(canvas, places, view, narrator, seat, marks)
    return places


def _draw_seat(
    canvas: Canvas, places: Seating, view: MusView, narrator: MusNarrator, seat: int, marks: Marks
) -> None:
    words, said, near = narrator.words, view.words[seat], seat == narrator.front
    signs = [narrator.sign_name(seen.sign) for seen in view.signs_seen if seen.signer == seat]
    plate, word = places.plates[seat], capitalised(word_of(words, said)) if said else ""
    draw_plate(canvas, plate, narrator.label(seat), word, view.turn == seat)
    if view.hand_number and seat == view.mano:
        badge = FRect(plate.x - 6, plate.y - 15, 66, 24)
        canvas.panel(badge, canvas.theme.paper, canvas.theme.dark_ink)
        canvas.text(
            words("mus-mano-badge"), badge.inflate(-6, 0), 17, canvas.theme.dark_ink, bold=True
        )
    area, held = places.hands[seat], view.hands[seat]
    if near:
        area = area.inflate(-12, -_LIFT - 10)
    row, deck = card_row(area, len(held), tallest=200), centred(places.centre, 40, 60)
    if not face_up(held):
        for rect in row:
            draw_card(canvas, None, rect)
    for card, rect in zip(in_order(face_up(held), view.setup), row, strict=False):
        marked = card in marks.marked
        rect = rect.move(0, _LIFT / 2 - _LIFT * marked) if near else rect
        draw_moving_card(canvas, face_of(card, view.setup, words), rect, deck, card == marks.focus)
        if marked:
            _draw_label(canvas, centred(rect, rect.w, rect.h * 0.3), words("mus-marked-label"))
        if seat == view.seat and marks.click:
            canvas.hotspot(rect, partial(marks.click, card))
    if signs and not near and not face_up(held):
        _draw_label(
            canvas,
            centred(area, area.w, area.h * 0.66),
            words("mus-sign-label", signs=words.listing(signs)),
        )


def _draw_label(canvas: Canvas, rect: FRect, text: str) -> None:
    canvas.panel(rect, canvas.theme.panel, canvas.theme.accent, radius=8)
    canvas.text(text, rect.inflate(-8, -4), 17, bold=True)


def _draw_lances(canvas: Canvas, area: FRect, view: MusView, narrator: MusNarrator) -> None:
    words, counted = narrator.words, {each.name: each for each in view.count}
    for index, (name, rect) in enumerate(
        zip((GRANDE, CHICA, PARES, JUEGO), columns(area, 4, 6), strict=True)
    ):
        lance = view.lances[index] if index < len(view.lances) else None
        note = ""
        if lance:
            name, note = lance.name, words("mus-state-note", **lance_facts(narrator, lance))
        if name in counted:
            won = counted[name]
            note = words("mus-counted-note", name=narrator.label(won.seat), stones=won.stones)
        ink = canvas.plate(rect, lit=bool(lance and lance.waiting))
        title, body = cut_top(rect.inflate(-10, -10), (rect.h - 10) * 0.36, 0)
        canvas.text(capitalised(lance_name(words, name)), title, 22, ink, bold=True)
        canvas.text(note, body, 19, ink)


def _draw_stones(canvas: Canvas, area: FRect, view: MusView, narrator: MusNarrator) -> None:
    sides, theme = narrator.sides_from_mine(), canvas.theme
    across = len(sides) if len(sides) < 4 else -(-len(sides) // 2)
    boxes = [
        box for row in rows(area, -(-len(sides) // across), 6) for box in columns(row, across, 6)
    ]
    for side, box in zip(sides, boxes, strict=False):
        canvas.panel(box, theme.panel, theme.edge)
        inside = box.inflate(-16, -8)
        pile, inside = cut_bottom(inside, inside.h * 0.22, 0)
        name, figures = rows(inside, 2, 0)
        canvas.text(narrator.side_label(side), name, 20, bold=True)
        note = narrator.words("mus-stones-note", stones=view.scores[side], juegos=view.juegos[side])
        canvas.text(note, figures, 21, theme.accent, bold=True)
        canvas.picture(_pile(view.scores[side], theme.accent, theme.ink), pile)


def _pile(stones: int, amarraco_colour: str, stone_colour: str) -> str:
    """Amarracos are large, and loose stones small."""
    amarracos, loose = divmod(stones, STONES_AN_AMARRACO)
    shapes = [(10, amarraco_colour)] * amarracos + [(5, stone_colour)] * loose
    width, body = 0, ""
    for radius, colour in shapes:
        body += f'<circle cx="{width + radius + 2}" cy="11" r="{radius}" fill="{colour}"/>'
        width += 2 * radius + 4
    return svg(max(width, 22), 22, body)
