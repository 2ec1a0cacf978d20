"""Decides where everything lies: each seat, the middle of the table, and the buttons."""

from typing import NamedTuple

from pygame import FRect

from game.interaction.offer import Layout, Offer, State
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, rows

_GAP = 5
# A seat across the table lies in one line if it has this much room.
_ONE_LINE_WIDTH = 800


class SeatPlace(NamedTuple):
    face: FRect
    plate: FRect
    hand: FRect
    # This is the room for the seat's pile, and for what it says.
    beside: FRect


class Places(NamedTuple):
    seats: dict[int, SeatPlace]
    middle: FRect
    controls: FRect
    asides: FRect
    # A table has either a cloth or a board.
    cloth: FRect | None = None
    board: FRect | None = None


def lay_out(area: FRect, offer: Offer, text_scale: float) -> Places:
    has_board = any(zone.layout is Layout.BOARD for zone in offer.zones)
    return (_beside_a_board if has_board else _round_a_cloth)(area, offer, text_scale)


def _round_a_cloth(area: FRect, offer: Offer, text_scale: float) -> Places:
    """Seats the players where they are heard from: the first is near, and play goes right."""
    near, *others = (player.seat for player in offer.players)
    hands_are_open = any(
        State.FACE_DOWN not in item.state
        for zone in offer.zones
        if zone.layout is Layout.ROW and zone.owner in others
        for item in zone.items
    )
    head, side_width = 54 + 12 * text_scale, 196 + 22 * text_scale
    is_bare = _has_only_a_name_below(offer)
    bottom, cloth = cut_bottom(
        area, head + 8 if is_bare else area.h * (0.36 - 0.03 * text_scale), 6
    )
    cloth.inflate_ip(12, 8)
    above = cloth.inflate(-22, -20)
    if is_bare:
        seats = {near: _in_one_line(centred(bottom, 860, head), head)}
        controls = asides = FRect(bottom.bottomright, (0, 0))
    else:
        mine, bottom = cut_left(bottom, side_width)
        controls, hand = cut_right(bottom, 200 + 70 * text_scale)
        face, plate, mine = _head(mine, min(head, mine.h * (0.46 if offer.asides else 0.54)))
        asides, beside = cut_bottom(mine, min(mine.h * 0.55, 50) * bool(offer.asides), _GAP)
        seats = {near: SeatPlace(face, plate, hand, beside)}

    at_the_sides = [others.pop(0), others.pop()] if len(others) >= 3 else []
    middle = above
    if others:
        is_one_line = above.w / len(others) >= _ONE_LINE_WIDTH
        body = min(78 if hands_are_open else 64, above.h * 0.19)
        height = head + (14 * hands_are_open if is_one_line else _GAP + body)
        top, middle = cut_top(above, height, 8)
        for seat, column in zip(reversed(others), columns(top, len(others), 14), strict=True):
            seats[seat] = (
                _in_one_line(centred(column, 860, column.h), head)
                if is_one_line
                else _in_a_block(centred(column, 420, column.h), head, hands_are_open)
            )
    for seat, cut in zip(at_the_sides, (cut_right, cut_left), strict=False):
        column, middle = cut(middle, side_width)
        seats[seat] = _in_a_block(centred(column, column.w, head + 180), head, hands_are_open)
    return Places(seats, middle, controls, asides, cloth=cloth)


def _has_only_a_name_below(offer: Offer) -> bool:
    """Returns whether this is a picture of a finished table, with no buttons and no near hand."""
    near = offer.players[0].seat
    held = (zone.items for zone in offer.zones if zone.layout is Layout.ROW and zone.owner == near)
    return offer.ending is not None and not (offer.tools or any(held))


def _beside_a_board(area: FRect, offer: Offer, text_scale: float) -> Places:
    """Gives a board the whole height, and lists the players in a column beside it."""
    area = centred(area, area.h + 480 * text_scale, area.h)
    board, side = cut_left(area, min(area.h, area.w - 340), 16)
    # A list of moves takes room from the rest, so that each move can have two lines.
    has_list = len(offer.buttons) > 2
    bottom, side = cut_bottom(side, side.h * (0.3 + 0.2 * (text_scale - 1) * has_list))
    seats, count = {}, len(offer.players)
    listed, spare = cut_top(side, min(side.h, count * (52 + 18 * text_scale)))
    for seat, row in enumerate(rows(listed, count, _GAP)):
        face, plate, nothing = _head(row, row.h)
        over_the_plate, _ = cut_right(plate.inflate(-4, -4), plate.w * 0.6)
        seats[seat] = SeatPlace(face, plate, nothing, over_the_plate)
    if spare.h >= 100 and has_list:
        middle, bottom = cut_top(spare.union(bottom), 64)
    elif spare.h >= 100:
        middle = centred(spare, spare.w, 150)
    else:
        middle, bottom = cut_left(bottom, bottom.w * (0.15 if has_list else 0.24))
    asides, controls = cut_bottom(bottom, 50 * bool(offer.asides), 0)
    return Places(seats, middle, controls, asides, board=board)


def _head(area: FRect, height: float) -> tuple[FRect, FRect, FRect]:
    """Returns the places of a face and a name plate, and the room that is left under them."""
    head, body = cut_top(area, height, _GAP)
    face, plate = cut_left(head, min(height, 70), 3)
    return centred(face, face.w, face.w), plate, body


def _in_one_line(area: FRect, head: float) -> SeatPlace:
    hand, rest = cut_left(area, area.w * 0.28)
    who, beside = cut_left(rest, area.w * 0.36)
    face, plate, _ = _head(centred(who, who.w, head), head)
    return SeatPlace(face, plate, hand, beside)


def _in_a_block(area: FRect, head: float, hands_are_open: bool) -> SeatPlace:
    face, plate, body = _head(area, min(head, area.h * 0.56))
    if body.h >= 125 or (hands_are_open and body.w < 300):
        hand, beside = cut_top(body, body.h * (0.58 if hands_are_open else 0.4), _GAP)
    else:
        hand, beside = cut_left(body, body.w * (0.62 if hands_are_open else 0.36), _GAP)
    return SeatPlace(face, plate, hand, beside)
