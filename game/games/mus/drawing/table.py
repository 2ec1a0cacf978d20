"""The whole table."""

from pygame import FRect

from game.engine.cards import face_up
from game.games.mus.drawing.lances import draw_lances
from game.games.mus.drawing.places import Places, lay_out
from game.games.mus.drawing.seats import draw_hand, draw_seat
from game.games.mus.drawing.stones import draw_stones
from game.games.mus.view import MusView
from game.games.mus.words.narration import MusNarrator
from game.ui.canvas import Canvas
from game.ui.card_art import CardMarks, draw_card
from game.ui.layout import centred

_RIM = 11


def draw_table(
    canvas: Canvas, area: FRect, view: MusView, narrator: MusNarrator, marks: CardMarks
) -> Places:
    seats, theme = view.setup.round_from(narrator.front), canvas.theme
    places = lay_out(area, seats, any(face_up(view.hands[seat]) for seat in seats[1:]))
    cloth = places.cloth.inflate(-2 * _RIM, -2 * _RIM)
    canvas.panel(places.cloth, theme.wood, theme.edge, radius=130)
    canvas.panel(cloth, theme.felt, radius=130 - _RIM)
    draw_lances(canvas, places.lances, view, narrator)
    draw_stones(canvas, places.stones, view, narrator)
    deck = centred(places.seats[view.setup.round_from(view.mano)[-1]].deck, 30, 46)
    for layer in range(3):
        draw_card(canvas, None, deck.move(2 * layer - 2, 2 - 2 * layer))
    for seat, place in places.seats.items():
        draw_hand(canvas, place.cards, deck, view, narrator, seat, marks)
        draw_seat(canvas, place, view, narrator, seat)
    return places
