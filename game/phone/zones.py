"""Turns an offer's zones and items into the JSON that the page draws."""

from collections.abc import Sequence
from typing import Any

from game.art.picture import Picture
from game.interaction.offer import Item, Layout, Offer, Place, State, Zone, bounds
from game.locales.words import Words, capitalised
from game.phone.pictures import Pictures

Json = dict[str, Any]
# An item has these fields only while they are true.
_FLAGS = {"advised": State.ADVISED, "grave": State.GRAVE, "echoes": State.ECHOES}
# A short chain gets a margin, so that its longest piece takes no more than this share of it.
_LARGEST_SHARE = 0.3


def is_hidden_hand(zone: Zone) -> bool:
    """Returns whether a zone is a player's row with nothing to see or pick, only to count."""
    return zone.owner is not None and zone.layout is Layout.ROW and all(map(_is_back, zone.items))


class ZoneWriter:
    """Writes the zones and the items of one offer."""

    def __init__(self, offer: Offer, words: Words, pictures: Pictures) -> None:
        self._offer = offer
        self._words = words
        self._pictures = pictures
        self._players = {player.seat: player for player in offer.players}

    def zones(self) -> list[Json]:
        """Returns every zone but the hands, which are drawn as `hand` and with the players."""
        held = {item.id for item in self._offer.hand}
        zones = [
            self._zone(zone, [item for item in zone.items if item.id not in held])
            for zone in self._offer.zones
            if not is_hidden_hand(zone)
            and (zone.owner is None or any(item.id not in held for item in zone.items))
        ]
        if recap := self._offer.recap:
            zones.append(self._zone(recap, recap.items) | {"recap": True})
        return zones

    def piece(self, item: Item) -> Json:
        """Returns a card, a tile or a token. Only one that can be picked has a label of its own."""
        pictures = self._pictures
        piece: Json = {"id": item.id, "picture": pictures.name(item.picture)}
        if item.picture:
            piece["small"] = pictures.name(item.picture, is_small=True)
            piece["ratio"] = _ratio(item.picture)
        if item.tag:
            piece["tag"] = item.tag
        if item.can_be_picked:
            return piece | _button(item)
        return piece | {"lit": True} if State.MARKED in item.state else piece

    def move(self, item: Item) -> Json:
        """Returns a button, with small pictures of the pieces that it stands for."""
        about = (
            [each for zone in self._offer.zones for each in zone.items if each.id in item.about]
            if item.about
            else []
        )
        shown = (each.picture for each in (item, *about) if each.picture)
        pictures = [[self._pictures.name(each, is_small=True), _ratio(each)] for each in shown]
        return _button(item) | {"pictures": pictures}

    def _zone(self, zone: Zone, items: Sequence[Item]) -> Json:
        layouts = {
            Layout.ROW: self._row,
            Layout.SEAT: self._by_seat,
            Layout.PILE: self._pile,
            Layout.SINGLE: self._row,
            Layout.CHAIN: self._chain,
            Layout.FLANKS: self._row,
            Layout.BOARD: self._board,
        }
        fields: Json = {"id": zone.id, "layout": zone.layout.value, "label": zone.label}
        if zone.owner is not None:
            fields["face"] = self._face(zone.owner)
        return fields | layouts[zone.layout](zone, items)

    def _row(self, zone: Zone, items: Sequence[Item]) -> Json:
        backs = [item for item in items if _is_back(item)]
        seen = [item for item in items if not _is_back(item)]
        row: Json = {"items": [self.piece(item) for item in seen]}
        if backs:
            row |= {"count": len(backs), "top": self._pictures.name(backs[0].picture)}
        labels = [*_shown_labels(seen), *[str(len(backs))] * bool(backs)]
        return row | {"text": self._text(zone, labels)}

    def _by_seat(self, zone: Zone, items: Sequence[Item]) -> Json:
        seats, pieces, labels = list(self._players), [], []
        for item in items:
            seat = seats[0] if item.owner is None else item.owner
            pieces.append(
                self.piece(item) | {"column": seats.index(seat), "face": self._face(seat)}
            )
            labels.append(self._words.listing((self._players[seat].name, item.label), "plain"))
        return {"items": pieces, "columns": len(seats), "text": self._text(zone, labels)}

    def _pile(self, zone: Zone, items: Sequence[Item]) -> Json:
        """Returns a count and the picture on top. The pieces under it are not sent."""
        figure = len(items) if zone.figure is None else zone.figure
        top = zone.picture or (items[-1].picture if items else None)
        labels = [str(figure)] * (str(figure) not in zone.label)
        labels += [] if zone.picture else _shown_labels(items[-1:])
        picked = [item for item in items if item.can_be_picked and State.IDLE not in item.state]
        return {
            "items": [
                self.piece(item) | {"picture": self._pictures.name(top)} for item in picked[-1:]
            ],
            "count": figure,
            "top": self._pictures.name(top, is_small=True) if items else "",
            "text": self._text(zone, labels),
        }

    def _chain(self, zone: Zone, items: Sequence[Item]) -> Json:
        if any(each.layout is Layout.FLANKS for each in self._offer.zones):
            # The flanks take the taps for the ends, whose marks are too small for a finger.
            items = [
                Item(i.id, "", picture=i.picture, place=i.place) if i.can_be_picked else i
                for i in items
            ]
        places = [item.place for item in items if item.place] or [Place(0, 0, 1, 1)]
        whole = bounds(places)
        least = max(max(each.width, each.height) for each in places) / _LARGEST_SHARE
        return self._placed(zone, items, whole._replace(width=max(whole.width, least)))

    def _board(self, zone: Zone, items: Sequence[Item]) -> Json:
        assert zone.picture is not None
        width, height = zone.picture.size
        # A square is a part of the board's picture, and is sent only while it is a move.
        shown = [
            item
            for item in items
            if item.picture or (item.can_be_picked and State.IDLE not in item.state)
        ]
        board = self._placed(zone, shown, Place(width / 2, height / 2, width, height))
        return board | {"picture": self._pictures.name(zone.picture)}

    def _placed(self, zone: Zone, items: Sequence[Item], whole: Place) -> Json:
        return {
            "items": [self.piece(item) | _within(item, whole) for item in items if item.place],
            "ratio": round(whole.width / whole.height, 3),
            "text": self._text(zone, _shown_labels(items)),
        }

    def _face(self, seat: int) -> str:
        return self._pictures.name(self._players[seat].portrait)

    def _text(self, zone: Zone, labels: Sequence[str]) -> str:
        """Returns the one line that a screen reader gets for a zone, besides its buttons."""
        if not labels:
            return zone.label
        style = "long" if any("," in label for label in labels) else "plain"
        contents = self._words.listing((label.rstrip(".") for label in labels), style)
        return self._words("phone-zone", label=zone.label, contents=contents)


def _button(item: Item) -> Json:
    return {
        "id": item.id,
        "label": capitalised(item.label),
        "idle": State.IDLE in item.state,
        **{name: True for name, state in _FLAGS.items() if state in item.state},
    }


def _ratio(picture: Picture) -> float:
    return round(picture.size[0] / picture.size[1], 3)


def _is_back(item: Item) -> bool:
    return State.FACE_DOWN in item.state and not item.can_be_picked


def _shown_labels(items: Sequence[Item]) -> list[str]:
    return [item.label for item in items if item.label and not item.can_be_picked]


def _within(item: Item, whole: Place) -> Json:
    """Returns where an item lies, how it is turned, and any places over which it has hopped."""
    assert item.place is not None
    via = {"via": [_shares(place, whole)[:2] for place in item.via]} if item.via else {}
    return {"place": _shares(item.place, whole), "turn": item.place.turn, **via}


def _shares(place: Place, whole: Place) -> list[float]:
    """Returns a place's centre and size as percentages of the whole."""
    shares = (
        (place.x - whole.x) / whole.width + 0.5,
        (place.y - whole.y) / whole.height + 0.5,
        place.width / whole.width,
        place.height / whole.height,
    )
    return [round(100 * share, 2) for share in shares]
