"""Draws zones, with one method for each layout, and slides their pieces from one to another."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.art.picture import Picture, Shape
from game.interaction.offer import Item, Layout, Place, State, Zone
from game.scenes.table.drawing.labels import fitting
from game.ui.canvas import LEFT, Canvas
from game.ui.layout import centred, cut_bottom, cut_left
from game.ui.pieces import Size, draw_picture, fan, fitted, spread

_TALLEST, _TALLEST_PILE = 210, 96
_LIFT = 12
_CARD: Size = (2, 3)
# A pile shows a layer for every so many pieces.
_PIECES_A_LAYER, _MOST_LAYERS = 4, 5
# A token crosses this many of its board's widths in a second.
_TOKEN_SPEED = 0.7


class _Piece(NamedTuple):
    item: Item
    picture: Picture
    rect: FRect
    is_in_a_pile: bool = False
    speed: float | None = None


class ZoneDrawing:
    """Each zone is placed in turn, and `finish` then draws the pieces, with moving ones on top."""

    def __init__(self, canvas: Canvas, seats: Sequence[int], pick: Callable[[str], None]) -> None:
        """`seats` starts with the near one, and `pick` gets the id of a clicked item."""
        self._canvas = canvas
        self._seats = seats
        self._pick = pick
        self._pieces: list[_Piece] = []

    def place(self, zone: Zone, area: FRect) -> None:
        self._canvas.motion.place(("zone", zone.id), fitted(_CARD, centred(area, 60, 90)))
        layouts = {
            Layout.ROW: self._row,
            Layout.SEAT: self._by_seat,
            Layout.PILE: self._pile,
            Layout.CHAIN: self._chain,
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
        """Only backs and the near hand may overlap. Any other piece is seen whole."""
        items, size = zone.items, _size_of(zone)
        if zone.owner == self._seats[0]:
            area = centred(area.inflate(-16, -2 * _LIFT - 6), area.w, _TALLEST)
            places = [each.move(0, _LIFT - 2) for each in fan(area, len(items), size)]
        elif all(State.FACE_DOWN in item.state for item in items):
            places = fan(centred(area, 60 * len(items), 72), len(items), size, least_step=0.1)
        elif zone.owner is None:
            area = area.inflate(-12, -_LIFT * any(item.can_be_picked for item in items))
            places = spread(centred(area, area.w, _TALLEST), len(items), size)
        else:
            places = spread(area.inflate(-4, -4), len(items), size)
        for item, rect in zip(items, places, strict=True):
            is_raised = item.can_be_picked and item.state & (State.FOCUSED | State.MARKED)
            lift = _LIFT if zone.owner is not None else _LIFT / 2
            if item.tag:
                lift = _LIFT + 16
                self._tag(item.tag, FRect(rect.x, rect.bottom - lift + 6, rect.w, lift - 1))
            self._add(item, rect.move(0, -lift * bool(is_raised)))

    def _by_seat(self, zone: Zone, area: FRect) -> None:
        """Lays each piece on an oval, on the side where its owner sits."""
        players = len(self._seats)
        piece = fitted(_size_of(zone), centred(area, area.w / 4.4, min(area.h / 2.05, _TALLEST)))
        across, down = min((area.w - piece.w) / 2, 2.6 * piece.w), 0.52 * piece.h
        for item in zone.items:
            angle = math.tau * self._seats.index(item.owner or 0) / players
            self._add(item, piece.move(across * math.sin(angle), down * math.cos(angle)))

    def _pile(self, zone: Zone, area: FRect) -> None:
        """Draws a stack with its label beside or under it, or its count if the label won't fit."""
        canvas, size, count = self._canvas, _size_of(zone), len(zone.items)
        if area.w > area.h:
            area = centred(area, area.w, _TALLEST_PILE)
            stack, text = cut_left(area, min(area.h * size[0] / size[1], area.w * 0.45), 6)
        else:
            area = centred(area, area.w, _TALLEST_PILE + 2 * canvas.line(17))
            text, stack = cut_bottom(area, min(2 * canvas.line(17), area.h * 0.42), 2)
        label = fitting(canvas, (zone.label, str(count)), text)
        canvas.text(label, text, 17, align=LEFT if area.w > area.h else 0.5)
        bottom = fitted(size, stack.inflate(-_MOST_LAYERS - 1, -_MOST_LAYERS - 1)).move(-2, 2)
        canvas.panel(bottom, canvas.theme.panel, canvas.theme.edge, width=1, radius=5)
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

    def _chain(self, zone: Zone, area: FRect) -> None:
        """Scales the pieces' own places so that together they fill the area."""
        boxes = [(item, _box(item.place)) for item in zone.items if item.place]
        if not boxes:
            return
        whole = boxes[0][1].unionall([box for _, box in boxes])
        longest = max(max(box.size) for _, box in boxes)
        scale = min(area.w / whole.w, area.h / whole.h, _TALLEST_PILE / longest)
        corner = area.centerx - whole.centerx * scale, area.centery - whole.centery * scale
        for item, box in boxes:
            self._add(item, _scaled(box, scale, corner))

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

    def _add(self, item: Item, rect: FRect, speed: float | None = None) -> None:
        if item.picture:
            self._pieces.append(_Piece(item, item.picture, rect, speed=speed))
        if item.can_be_picked:
            self._canvas.hotspot(rect, partial(self._pick, item.id))

    def _tag(self, text: str, rect: FRect) -> None:
        self._canvas.text(text, rect, 18, self._canvas.theme.accent, bold=True)

    def _draw(self, piece: _Piece, now: FRect) -> None:
        canvas, item = self._canvas, piece.item
        # While pieces are being marked, each has a tag, and the ring is the focus alone.
        if State.FOCUSED in item.state or (State.MARKED in item.state and not item.tag):
            rim = min(now.w * 0.14, 13)
            canvas.panel(now.inflate(rim, rim), canvas.theme.accent, radius=rim / 2 + now.w * 0.08)
        draw_picture(canvas, piece.picture, now, piece.rect, item.place.turn if item.place else 0)
        if State.ADVISED in item.state:  # It goes on the left, which no neighbour can cover.
            canvas.star(FRect(now.x - 16, now.y - 14, 30, 30))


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
