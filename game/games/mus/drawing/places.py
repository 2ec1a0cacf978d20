"""Where everything lies: the places round the cloth, in the order in which they are heard."""

from typing import NamedTuple

from pygame import FRect

from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top

_SIDE_WIDTH, _TOP_WIDTH = 204, 340
_DECK_WIDTH = 40


class Place(NamedTuple):
    face: FRect
    name: FRect
    cards: FRect
    # Where the deck lies when this seat has dealt.
    deck: FRect
    bubble: FRect


class Places(NamedTuple):
    seats: dict[int, Place]
    cloth: FRect
    lances: FRect
    stones: FRect
    # Beside the near hand: the moves, and what takes no turn.
    controls: FRect
    asides: FRect


def lay_out(area: FRect, seats: list[int], hands_in_sight: bool) -> Places:
    """`seats` starts with the near one and follows the play, which is to the right."""
    near, *others = seats
    bottom, above = cut_bottom(area, area.h * 0.33)
    mine, bottom = cut_left(bottom, _SIDE_WIDTH)
    controls, hand = cut_right(bottom, 270)
    deck, hand = cut_left(hand, _DECK_WIDTH, 0)
    who, mine = cut_top(mine, mine.h * 0.36, 6)
    bubble, asides = cut_top(mine, mine.h * 0.5, 6)
    face, name = cut_left(who, who.h, 4)
    places = {near: Place(face, name.inflate(0, -16), hand, deck, bubble)}

    top, centre = cut_top(above, above.h * 0.4, 4)
    if len(others) >= 3:
        right, centre = cut_right(centre, _SIDE_WIDTH)
        left, centre = cut_left(centre, _SIDE_WIDTH)
        places[others.pop(0)] = _at_a_side(right, hands_in_sight)
        places[others.pop()] = _at_a_side(left, hands_in_sight)
    for seat, column in zip(reversed(others), columns(top, len(others), 14), strict=True):
        places[seat] = _across(centred(column, _TOP_WIDTH, column.h), hands_in_sight)
    centre = centred(centre, 760, centre.h)
    lances, stones = cut_top(centre.inflate(-8, -6), centre.h * 0.42)
    cloth = FRect(area.x + 34, area.y + 24, area.w - 68, above.h + 6)
    return Places(places, cloth, lances, stones, controls, asides)


def _across(area: FRect, hands_in_sight: bool) -> Place:
    bubble, area = cut_bottom(area, area.h * (0.2 if hands_in_sight else 0.32), 4)
    face, area = cut_left(area, min(area.h, 86), 4)
    name, cards = cut_top(area, area.h * (0.3 if hands_in_sight else 0.36), 3)
    deck, cards = cut_right(cards, _DECK_WIDTH, 0)
    return Place(face, name, cards, deck, bubble)


def _at_a_side(area: FRect, hands_in_sight: bool) -> Place:
    who, area = cut_top(area, area.h * 0.34, 4)
    bubble, cards = cut_bottom(area, area.h * (0.3 if hands_in_sight else 0.46), 4)
    face, name = cut_left(who, min(who.h, 80), 4)
    deck, cards = cut_right(cards, _DECK_WIDTH, 0)
    return Place(face, name.inflate(0, -18), cards, deck, bubble)
