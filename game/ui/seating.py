"""A card table on the screen: seats round the far side in the order that they are heard."""

from dataclasses import dataclass

from pygame import FRect

from game.engine.cards import KnownCards
from game.ui.canvas import Canvas
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top

_SEAT_WIDTH = 176


@dataclass(frozen=True)
class Seating:
    # For each seat, its name plate and where its cards lie.
    plates: dict[int, FRect]
    hands: dict[int, FRect]
    centre: FRect
    # Beside the near hand, for buttons.
    controls: FRect


def lay_out_seats(canvas: Canvas, area: FRect, seats: list[int], hands_in_sight: bool) -> Seating:
    """Draws the mat that ties each far plate to its cards.

    `seats` starts with the near one and follows the play, which is to the right.
    """
    near, *others = seats
    plate_height = 2 * canvas.line(19) ** 0.8 * 1.95 + 14
    cards_height = 84 if hands_in_sight else 52
    bottom, area = cut_bottom(area, area.h * 0.33)
    near_plate, bottom = cut_left(bottom, _SEAT_WIDTH + 14)
    controls, near_hand = cut_right(bottom, 270)
    near_plate = centred(near_plate, near_plate.w, plate_height + 26 + canvas.line(20) + 20)
    near_plate = cut_top(near_plate, min(plate_height + 16, near_plate.h * 0.62))[0]
    plates = {near: near_plate}
    hands = {near: near_hand}

    top, centre = cut_top(area, max(plate_height, cards_height) + 10)
    if len(others) >= 3:
        right, centre = cut_right(centre, _SEAT_WIDTH)
        left, centre = cut_left(centre, _SEAT_WIDTH)
        for seat, side in ((others.pop(0), right), (others.pop(), left)):
            place = centred(side, side.w, plate_height + cards_height + 6)
            plates[seat], hands[seat] = cut_top(place, plate_height, 6)
    for seat, column in zip(reversed(others), columns(top, len(others), 22), strict=True):
        place = centred(column, 440, column.h)
        canvas.panel(place, canvas.theme.felt, canvas.theme.edge, width=1)
        plate, hand = cut_left(place.inflate(-10, -10), place.w * 0.52, 6)
        plates[seat] = centred(plate, plate.w, plate_height)
        hands[seat] = centred(hand, hand.w, cards_height)
    return Seating(plates, hands, centre, controls)


def in_sight(hands: tuple[KnownCards, ...], near: int) -> bool:
    return any(any(hand) for seat, hand in enumerate(hands) if seat != near)


def draw_plate(canvas: Canvas, rect: FRect, name: str, detail: str, has_turn: bool) -> None:
    ink = canvas.plate(rect, has_turn)
    upper, lower = cut_top(rect.inflate(-14, -8), (rect.h - 8) * 0.5, 0)
    canvas.text(name, upper, 22, ink, bold=True)
    canvas.text(detail, lower, 18, ink)
