"""Draws a position: the cloth or the board, the players round it, and every zone."""

from collections.abc import Callable

from pygame import FRect

from game.interaction.offer import Layout, Offer, Zone
from game.scenes.table.drawing.places import Places, lay_out
from game.scenes.table.drawing.players import draw_player, draw_what_is_said
from game.scenes.table.drawing.zones import ZoneDrawing, flank_width
from game.ui.canvas import Canvas
from game.ui.layout import columns, cut_bottom, cut_left, cut_top, rows

_RIM, _CORNER = 5, 26


def draw_table(
    canvas: Canvas,
    area: FRect,
    offer: Offer,
    pick: Callable[[str], None],
    draw_middle: Callable[[FRect], bool],
) -> Places:
    """Returns where things lie, with the room that is left for buttons.

    `draw_middle` may fill the middle with a game's own drawing, and returns True if it has.
    """
    theme, places = canvas.theme, lay_out(area, offer, canvas.text_scale)
    zones = ZoneDrawing(canvas, [player.seat for player in offer.players], pick)
    if cloth := places.cloth:
        canvas.panel(cloth, theme.felt, theme.rim, width=_RIM, radius=_CORNER)
    for player in offer.players:
        draw_player(canvas, player, places.seats[player.seat])
    areas = _areas(offer, places)
    in_the_middle = [zone for zone in offer.zones if zone.id not in areas]
    middle = places.middle
    if piles := [zone.id for zone in in_the_middle if zone.layout in (Layout.PILE, Layout.SINGLE)]:
        column, middle = cut_left(middle, min(middle.w * 0.14, 110), 6)
        areas.update(zip(piles, rows(column, len(piles), 4), strict=True))
    if not draw_middle(middle):
        flanks = [zone.id for zone in in_the_middle if zone.layout is Layout.FLANKS]
        shared = [zone.id for zone in in_the_middle if zone.id not in (*areas, *flanks)]
        middle = _draw_facts(canvas, middle, offer, fills_it=not shared)
        areas.update(dict.fromkeys(flanks, middle))
        middle = middle.inflate(-2 * flank_width(middle) * len(flanks), 0)
        areas.update(zip(shared, columns(middle, len(shared)), strict=True))
    for zone in offer.zones:
        if zone.id in areas:
            zones.place(zone, areas[zone.id])
    zones.finish()
    for player in offer.players:  # These come last, since they may cover a seat's pile.
        draw_what_is_said(canvas, player, places.seats[player.seat])
    return places


def draw_recap(canvas: Canvas, area: FRect, recap: Zone) -> None:
    """Shows the last capture or trick again, for whoever blinked."""
    canvas.panel(area, canvas.theme.panel, canvas.theme.edge)
    title, row = cut_top(area.inflate(-16, -12), min(canvas.line(19), area.h / 3), 4)
    canvas.text(recap.label, title, 19, bold=True)
    zones = ZoneDrawing(canvas, [0], lambda _: None)
    zones.place(recap, row)
    zones.finish()


def _areas(offer: Offer, places: Places) -> dict[str, FRect]:
    """Returns the room of each zone that lies at a seat or is the board, by its id."""
    areas = {}
    for zone in offer.zones:
        if zone.owner is not None:
            seat = places.seats[zone.owner]
            areas[zone.id] = seat.beside if zone.layout is Layout.PILE else seat.hand
        elif zone.layout is Layout.BOARD and places.board:
            areas[zone.id] = places.board
    return areas


def _draw_facts(canvas: Canvas, area: FRect, offer: Offer, fills_it: bool) -> FRect:
    """Writes the facts along the bottom of an area, and returns what is left above them."""
    if not offer.facts:
        return area
    height = area.h if fills_it else min(len(offer.facts) * canvas.line(19), area.h / 4)
    strip, area = cut_bottom(area, height, 4)
    canvas.text("\n".join(offer.facts), strip, 34 if fills_it else 19)
    return area
