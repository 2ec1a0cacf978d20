"""Draws zones, with one method for each layout, and slides their pieces from one to another."""

import math
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from pygame import FRect

from game.art.picture import Picture, Shape
from game.art.svg import svg
from game.interaction.offer import Item, Layout, Place, State, Zone, bounds
from game.scenes.table.drawing.labels import fitting
from game.ui.canvas import LEFT, Canvas
from game.ui.layout import centred, cut_bottom, cut_left
from game.ui.pieces import Size, draw_picture, fan, fitted, spread

_TALLEST, _TALLEST_PILE = 210, 96
_LIFT, _TAG = 12, 28
_CARD: Size = (2, 3)
# A pile shows a layer for every so many pieces.
_PIECES_A_LAYER, _MOST_LAYERS = 3, 5
# A token crosses this many of its board's widths in a second.
_TOKEN_SPEED = 0.7
# A long chain is about this many times as wide as it is high.
_CHAIN_SHAPE = 2.1


class _Piece(NamedTuple):
    item: Item
    picture: Picture
    rect: FRect
    is_in_a_pile: bool = False
    speed: float | None = None
    is_overlapped: bool = False
    is_barred: bool = False


class ZoneDrawing:
    """Each zone is placed in turn, and `finish` then draws the pieces, with moving ones on top."""

    def __init__(self, canvas: Canvas, seats: Sequence[int], pick: Callable[[str], None]) -> None:
        """`seats` starts with the near one, and `pick` gets the id of a clicked item."""
        self._canvas = canvas
        self._seats = seats
        self._pick = pick
        self._pieces: list[_Piece] = []

    def place(self, zone: Zone, area: FRect) -> None:
        layouts = {
            Layout.ROW: self._row,
            Layout.SEAT: self._by_seat,
            Layout.PILE: self._pile,
            Layout.SINGLE: self._single,
            Layout.CHAIN: self._chain,
            Layout.FLANKS: self._flanks,
            Layout.BOARD: self._board,
        }
        layouts[zone.layout](zone, area)

    def finish(self) -> None:
        motion, placed = self._canvas.motion, []
        for piece in self._pieces:
            origin = motion.last_place(("zone", piece.item.origin))
            placed.append((piece, motion.place(piece.item.id, piece.rect, origin, piece.speed)))
        for piece, now in sorted(placed, key=lambda each: each[0].rect != each[1]):
            if not (piece.is_in_a_pile and now == piece.rect):
                self._draw(piece, now)
        self._pieces = []

    def _row(self, zone: Zone, area: FRect) -> None:
        self._mark_origin(zone, fitted(_size_of(zone), centred(area, 60, 90)))
        places = self._places_in_a_row(zone, area)
        is_one_line = all(place.y == places[0].y for place in places)
        is_in_play = zone.owner is not None and any(
            item.can_be_picked and State.IDLE not in item.state for item in zone.items
        )
        for item, rect in zip(zone.items, places, strict=True):
            if item.tag:
                tag, rect = cut_bottom(rect.inflate(0, _TAG).move(0, -_TAG / 2 + 4), _TAG, 0)
                self._canvas.text(item.tag, tag, 18, self._canvas.theme.accent, bold=True)
            elif item.can_be_picked and item.state & (State.FOCUSED | State.MARKED) and is_one_line:
                rect = rect.move(0, -_LIFT if zone.owner is not None else -_LIFT / 2)
            is_barred = is_in_play and State.IDLE in item.state
            self._add(item, rect, is_overlapped=_overlap(places), is_barred=is_barred)

    def _places_in_a_row(self, zone: Zone, area: FRect) -> list[FRect]:
        """Returns a place for each item. Only backs and the near hand may overlap."""
        count, size = len(zone.items), _size_of(zone)
        if zone.owner == self._seats[0]:
            room = centred(area.inflate(-16, -2 * _LIFT - 6), area.w, _TALLEST)
            if not zone.may_overlap:
                return spread(room.move(0, _LIFT - 2), count, size)
            places = fan(room.move(0, _LIFT - 2), count, size)
            # Somebody who has enlarged the text could not read the corners of a fan.
            if not (_overlap(places) and self._canvas.text_scale > 1):
                return places
        elif all(State.FACE_DOWN in item.state for item in zone.items):
            return fan(centred(area, 60 * count, 72), count, size, least_step=0.1)
        elif zone.owner is None:
            area = area.inflate(-8, -_LIFT * any(item.can_be_picked for item in zone.items))
        return spread(centred(area.inflate(-4, -4), area.w, _TALLEST), count, size)

    def _by_seat(self, zone: Zone, area: FRect) -> None:
        """Lays each piece on the side of the middle where its owner sits."""
        players = len(self._seats)
        piece = fitted(_size_of(zone), centred(area, area.w / 4.4, min(area.h / 2.05, _TALLEST)))
        across, down = min((area.w - piece.w) / 2, 2.6 * piece.w), 0.52 * piece.h
        for item in zone.items:
            angle = math.tau * self._seats.index(item.owner or 0) / players
            x, y = math.sin(angle), round(math.cos(angle), 3)
            self._add(item, piece.move(across * x, down * ((y > 0) - (y < 0))))

    def _pile(self, zone: Zone, area: FRect) -> None:
        canvas, size = self._canvas, _size_of(zone)
        bottom = fitted(size, self._label_pile(zone, area).inflate(-7, -7)).move(-2, 2)
        canvas.panel(bottom, canvas.theme.panel, canvas.theme.edge, width=1, radius=5)
        self._mark_origin(zone, bottom)
        # A piece that is still on its way is not yet a part of the stack.
        arrived = [item for item in zone.items if not canvas.motion.is_on_its_way(item.id, bottom)]
        if arrived and (top := zone.picture or arrived[-1].picture):
            for layer in range(min(math.ceil(len(arrived) / _PIECES_A_LAYER), _MOST_LAYERS)):
                draw_picture(canvas, top, bottom.move(1.3 * layer, -1.3 * layer))
        for item in zone.items:
            if item.picture:
                self._pieces.append(_Piece(item, item.picture, bottom, is_in_a_pile=True))
        if picked := next((item for item in reversed(zone.items) if item.can_be_picked), None):
            canvas.hotspot(bottom, partial(self._pick, picked.id))

    def _single(self, zone: Zone, area: FRect) -> None:
        rect = fitted(_size_of(zone), self._label_pile(zone, area).inflate(-4, -4))
        for item in zone.items:
            self._add(item, rect)

    def _label_pile(self, zone: Zone, area: FRect) -> FRect:
        """Writes a pile's label, or its count if that won't fit, and returns the stack's room."""
        canvas, count = self._canvas, str(len(zone.items) if zone.figure is None else zone.figure)
        last_resort = "" if zone.layout is Layout.SINGLE else count
        wordings = zone.label, zone.short_label or last_resort, last_resort
        if zone.owner is None and area.h > area.w:
            area = centred(area, area.w, _TALLEST_PILE + 2 * canvas.line(17))
            text, stack = cut_bottom(area, min(2 * canvas.line(17), area.h * 0.36), 2)
            canvas.text(fitting(canvas, wordings, text), text, 17)
            return stack
        area = centred(area, area.w, _TALLEST_PILE + 24)
        stack, text = cut_left(area.inflate(-8, -4), min(area.h * 0.66, area.w * 0.27), 4)
        label = fitting(canvas, wordings, text)
        text.w = min(text.w, max(canvas.width_of(line, 17) for line in label.split("\n")) + 4)
        # A mat tells a seat's pile from the hand beside it.
        canvas.panel(stack.union(text).inflate(8, 4), canvas.theme.panel, radius=8)
        canvas.text(label, text, 17, align=LEFT)
        return stack

    def _chain(self, zone: Zone, area: FRect) -> None:
        """Scales the pieces' own places so that together they fill the area."""
        placed = [(item, item.place) for item in zone.items if item.place]
        if not placed:
            return
        whole = bounds([place for _, place in placed])
        longest = max(max(place.width, place.height) for _, place in placed)
        scale = min(area.w / whole.width, area.h / whole.height, _TALLEST_PILE / longest)
        corner = area.centerx - whole.x * scale, area.centery - whole.y * scale
        # A marked piece comes last, so that its neighbours do not cover its ring.
        for item, place in sorted(placed, key=lambda each: State.MARKED in each[0].state):
            self._add(item, _scaled(_box(place), scale, corner))

    def _flanks(self, zone: Zone, area: FRect) -> None:
        side = flank_width(area)
        for item, x in zip(
            zone.items if side else (), (area.left, area.right - side), strict=False
        ):
            self._add(item, FRect(x, area.centery - side / 2, side, side).inflate(-10, -10))

    def _board(self, zone: Zone, area: FRect) -> None:
        canvas, picture = self._canvas, zone.picture
        assert picture is not None
        area = fitted(picture.size, area)
        scale = area.w / picture.size[0]
        canvas.backdrop(picture, area, partial(_draw_in_parts, canvas, picture, area, scale))
        for item in zone.items:
            assert item.place is not None
            rect = _scaled(_box(item.place), scale, area.topleft)
            self._add(item, rect, speed=_TOKEN_SPEED * area.w)
            if not item.picture and State.FOCUSED in item.state:
                canvas.ring(rect.inflate(10, 10))

    def _mark_origin(self, zone: Zone, rect: FRect) -> None:
        """Notes the place from which a piece that comes out of this zone starts."""
        self._canvas.motion.place(("zone", zone.id), rect)

    def _add(self, item: Item, rect: FRect, **how: Any) -> None:
        if item.picture:
            self._pieces.append(_Piece(item, item.picture, rect, **how))
        if item.can_be_picked:
            self._canvas.hotspot(rect, partial(self._pick, item.id))

    def _draw(self, piece: _Piece, now: FRect) -> None:
        canvas, item = self._canvas, piece.item
        # While pieces are being marked, each has a tag, and the ring is the focus alone.
        if State.FOCUSED in item.state or (State.MARKED in item.state and not item.tag):
            is_a_token = piece.speed is not None
            rim = 11 if item.place and not is_a_token else min(now.w * 0.14, 13)
            canvas.panel(now.inflate(rim, rim), canvas.theme.accent, radius=rim / 2 + now.w * 0.08)
        turn = item.place.turn if item.place else 0
        draw_picture(canvas, piece.picture, now, piece.rect, turn, piece.is_overlapped)
        if piece.is_barred:
            canvas.picture(_shade(piece.picture.size), now)
        if State.ADVISED in item.state:  # It goes on the left, which no neighbour can cover.
            canvas.star(FRect(now.x - 16, now.y - 14, 30, 30))


def flank_width(middle: FRect) -> float:
    """Returns the room for each of a chain's flanks, which is 0 if the chain needs it all."""
    spare = min((middle.w - _CHAIN_SHAPE * middle.h) / 2, 0.6 * middle.h, _TALLEST_PILE)
    return spare if spare >= _TALLEST_PILE / 2 else 0


@cache
def _shade(size: Size) -> str:
    """Returns what lies over a piece of the hand that may not be played, while others may."""
    return svg(
        *size, f'<rect width="{size[0]}" height="{size[1]}" rx="{size[0] * 0.08}" opacity=".5"/>'
    )


def _overlap(places: Sequence[FRect]) -> bool:
    """Returns whether each piece of a row hides more than the edge of the one before it."""
    return len(places) > 1 and places[0].colliderect(places[1].move(0.2 * places[0].w, 0))


def _size_of(zone: Zone) -> Size:
    return next((item.picture.size for item in zone.items if item.picture), _CARD)


def _box(place: Place) -> FRect:
    return FRect(place.x - place.width / 2, place.y - place.height / 2, place.width, place.height)


def _scaled(box: FRect, scale: float, corner: tuple[float, float]) -> FRect:
    return FRect([each * scale for each in box]).move(corner)


def _draw_in_parts(canvas: Canvas, picture: Picture, area: FRect, scale: float) -> None:
    """Draws a large picture a part at a time, so that the frame can be dropped for a key."""
    for part in picture.parts(canvas.theme, is_small=False):
        if isinstance(part, Shape):
            box = _box(Place(part.x, part.y, part.extent, part.extent))
            canvas.picture(part.source, _scaled(box, scale, area.topleft))
        else:
            box = _box(Place(part.x, part.y, part.width, 1.6 * part.height))
            rect = _scaled(box, scale, area.topleft)
            canvas.text(part.text, rect, part.height * scale, part.colour, bold=True)
