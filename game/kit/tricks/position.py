"""A position of a trick game, as the players and zones that a screen shows."""

from collections.abc import Sequence
from typing import Any

from game.art.cards import BACK, SuitMark
from game.engine.cards import Card
from game.interaction.offer import Item, Layout, Offer, Player, State, Zone
from game.kit.hand import STOCK, face_down, hand_id
from game.kit.tricks.hand import TrickHand
from game.kit.tricks.narration import TrickNarrator
from game.kit.tricks.view import TrickView

Teller = TrickNarrator[Any]


def position_of(
    view: TrickView, narrator: Teller, players: Sequence[Player], hand: TrickHand
) -> Offer:
    """Returns the players and zones. At the count, the result takes the place of the trick."""
    zones = [
        *hand.zones(view.hands, view.deal),
        *(_pile(view, narrator, each.seat) for each in players[: view.setup.sides]),
    ]
    if not view.count:
        zones = [_trick(view, narrator), *_stock_and_trumps(view, narrator), *zones]
    return Offer(
        players=[each._replace(details=_details(narrator, each)) for each in players],
        zones=zones,
        facts=narrator.deal_result(view) if view.count else [],
        recap=_last_trick(view, narrator),
    )


def _details(narrator: Teller, player: Player) -> tuple[str, ...]:
    return narrator.words("tricks-plate", count=player.score), str(player.score)


def _trick(view: TrickView, narrator: Teller) -> Zone:
    """Returns the trick. From the second card on, the one that is winning is marked."""
    items = [
        Item(
            str(each.card),
            narrator.plain(each.card),
            state=State.MARKED.when(len(view.trick) > 1 and each == view.winning),
            picture=narrator.face(each.card),
            owner=each.seat,
            origin=hand_id(each.seat),
        )
        for each in view.trick
    ]
    return Zone("trick", narrator.words("tricks-trick-note"), Layout.SEAT, items)


def _stock_and_trumps(view: TrickView, narrator: Teller) -> list[Zone]:
    """Returns the stock and the turned card, or once they have gone the emblem of the trumps."""
    words, zones = narrator.words, []
    if view.stock:
        backs = face_down(STOCK, view.stock, BACK)
        zones.append(Zone(STOCK, words("tricks-stock-note", count=view.stock), Layout.PILE, backs))
    if view.trumps:
        mark = Item("trumps", "", picture=SuitMark(view.trumps))
        item = _item(narrator, view.on_table) if view.on_table else mark
        label = words("tricks-trumps-note", suit=narrator.cards.suit(view.trumps))
        zones.append(Zone("trumps", label, Layout.SINGLE, [item]))
    return zones


def _pile(view: TrickView, narrator: Teller, seat: int) -> Zone:
    """Returns a side's tricks, which lie face down at one of its seats."""
    side = view.setup.side_of(seat)
    points = view.points[side]
    items = [Item(str(card), "", picture=narrator.face(card)) for card in view.piles[side]]
    label = narrator.words("tricks-pile-note", points=points, **narrator.side(side))
    short = narrator.words("tricks-pile-points", points=points)
    return Zone(f"pile-{side}", label, Layout.PILE, items, seat, BACK, short, points)


def _last_trick(view: TrickView, narrator: Teller) -> Zone | None:
    if not view.last_won:
        return None
    label = narrator.words("tricks-last-note", **narrator.who(view.last_won.seat))
    items = [_item(narrator, each.card, "last-") for each in view.last_trick]
    return Zone("last-trick", label, Layout.ROW, items)


def _item(narrator: Teller, card: Card, prefix: str = "") -> Item:
    return Item(f"{prefix}{card}", narrator.plain(card), picture=narrator.face(card))
