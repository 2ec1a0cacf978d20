"""A game's coach, with no table round it."""

from game.interaction.games import ui_of
from game.locales.words import Words
from game.table.seats import usual_seats


def coach_of(view, language="es"):
    parts = ui_of(view.setup.game).table()
    seats = usual_seats(view.setup.players)
    return parts.coach(parts.narrator(Words(language), view.setup, seats, view.seat, view.seat))
