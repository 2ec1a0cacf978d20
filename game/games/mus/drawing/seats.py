"""A player at their place: face, name, cards, and what they have just said."""

from functools import partial

from pygame import FRect

from game.art.svg import svg
from game.engine.cards import face_up
from game.games.mus.drawing.faces import face
from game.games.mus.drawing.places import Place
from game.games.mus.hands import in_order
from game.games.mus.showdown import winning_cards
from game.games.mus.view import MusView
from game.games.mus.words import bubbles
from game.games.mus.words.hand_words import face_of
from game.games.mus.words.narration import MusNarrator
from game.ui.canvas import Canvas
from game.ui.card_art import CardMarks, card_row, draw_card, draw_moving_card
from game.ui.layout import centred, cut_top

_LIFT = 22
_TAIL = 9


def draw_seat(
    canvas: Canvas, place: Place, view: MusView, narrator: MusNarrator, seat: int
) -> None:
    words, theme = narrator.words, canvas.theme
    signs = [] if view.phase == "shown" else view.signs_made_by(seat)
    canvas.picture(face(seat, signs, theme), place.face)
    ink = canvas.plate(place.name, lit=view.awaited == seat)
    canvas.text(narrator.label(seat), place.name.inflate(-10, 0), 22, ink, bold=True)
    if view.hand_number and seat == view.mano:
        badge = centred(FRect(place.face.x, place.face.y - 8, place.face.w, 22), 66, 22)
        canvas.panel(badge, theme.paper, theme.dark_ink)
        canvas.text(words("mus-mano-badge"), badge.inflate(-6, 0), 17, theme.dark_ink, bold=True)
    if view.phase == "shown":
        if jugada := bubbles.jugada(narrator, view, seat):
            _draw_label(canvas, place.bubble, jugada)
    elif said := bubbles.last_said(narrator, view, seat):
        _draw_bubble(canvas, place, said)
    if signs and not face_up(view.hands[seat]):
        named = words.listing(map(narrator.sign_name, signs))
        over_the_backs = place.cards.inflate(0, -place.cards.h * 0.2)
        _draw_label(canvas, over_the_backs, words("mus-sign-label", signs=named))


def draw_hand(
    canvas: Canvas,
    area: FRect,
    deck: FRect,
    view: MusView,
    narrator: MusNarrator,
    seat: int,
    marks: CardMarks,
) -> None:
    words, held, is_near = narrator.words, view.hands[seat], seat == narrator.front
    winning = winning_cards(view)
    row = card_row(area.inflate(-12, -_LIFT - 10) if is_near else area, len(held), tallest=200)
    if not face_up(held):
        for rect in row:
            draw_card(canvas, None, rect)
    placed = {}
    for card, rect in zip(in_order(face_up(held), view.setup), row, strict=False):
        is_raised = card in marks.marked or card in winning
        placed[card] = rect.move(0, _LIFT / 2 - _LIFT * is_raised if is_near else -6 * is_raised)
        if card in winning:  # Before any card, since they may overlap.
            canvas.panel(placed[card].inflate(12, 12), canvas.theme.accent, radius=10)
    for card, rect in placed.items():
        front = face_of(card, view.setup, words)
        draw_moving_card(canvas, front, rect, deck, card == marks.focus, card in marks.advised)
        if card in marks.marked:
            _draw_label(canvas, centred(rect, rect.w, rect.h * 0.3), words("mus-marked-label"))
        if seat == view.seat and marks.click:
            canvas.hotspot(rect, partial(marks.click, card))


def _draw_bubble(canvas: Canvas, place: Place, text: str) -> None:
    """Its tail points up, at the speaker's face."""
    theme = canvas.theme
    tail, body = cut_top(place.bubble, _TAIL, -2)
    body.w = min(body.w, max(place.face.w + 20, 40 + 13 * canvas.text_scale * len(text)))
    canvas.panel(body, theme.paper, radius=16)
    point = svg(20, 10, f'<path d="M0 10L8 0L20 10Z" fill="{theme.paper}"/>')
    canvas.picture(point, FRect(place.face.centerx - 10, tail.y, 20, _TAIL + 1))
    canvas.text(text, body.inflate(-14, -2), 22, theme.dark_ink, bold=True)


def _draw_label(canvas: Canvas, rect: FRect, text: str) -> None:
    canvas.panel(rect, canvas.theme.panel, canvas.theme.accent, radius=8)
    canvas.text(text, rect.inflate(-8, -4), 18, bold=True)
