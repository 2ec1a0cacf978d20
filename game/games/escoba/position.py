"""A position at Escoba, as the players and zones that a screen shows."""

from collections.abc import Sequence
from functools import lru_cache, partial

from game.art.cards import BACK, Face
from game.engine.cards import Card
from game.games.escoba.hand import EscobaHand
from game.games.escoba.view import EscobaView
from game.games.escoba.words import piles
from game.games.escoba.words.narration import EscobaNarrator
from game.interaction.offer import Item, Layout, Offer, Player, Zone
from game.kit.hand import STOCK, face_down, hand_id

TABLE_ZONE = "table"


def position_of(
    view: EscobaView, narrator: EscobaNarrator, players: Sequence[Player], hand: EscobaHand
) -> Offer:
    words = narrator.words
    stock = face_down(STOCK, view.stock, BACK)
    return Offer(
        players=[each._replace(details=_scores(view, narrator, each.seat)) for each in players],
        zones=[
            Zone(TABLE_ZONE, words("screen-table"), Layout.ROW, on_table(view, narrator)),
            *hand.zones(view.hands, view.deal),
            Zone(STOCK, words("escoba-stock-note", count=view.stock), Layout.PILE, stock),
            *(_pile(view, narrator, each.seat) for each in players[: view.setup.sides]),
        ],
        facts=[narrator.goal()] if view.setup["inverse"] else [],
        recap=_last_capture(view, narrator),
    )


def on_table(view: EscobaView, narrator: EscobaNarrator) -> list[Item]:
    return [_item(view, narrator, card) for card in view.table]


def _item(view: EscobaView, narrator: EscobaNarrator, card: Card, prefix: str = "") -> Item:
    name, origin = narrator.cards.name(card, "valued"), "" if prefix else _origin(view, card)
    return Item(f"{prefix}{card}", name, picture=narrator.face(card), origin=origin)


def _origin(view: EscobaView, card: Card) -> str:
    last = view.last_play
    return hand_id(last.seat) if last and last.card == card else STOCK


def _scores(view: EscobaView, narrator: EscobaNarrator, seat: int) -> tuple[str, ...]:
    """Returns ever shorter wordings. The longest counts a pile that lies at a partner's seat."""
    setup, side = view.setup, view.setup.side_of(seat)
    points, team = view.scores[side], side + 1 if setup.has_partners else 0
    has_the_pile = seat in setup.round_from(narrator.front)[: setup.sides]
    plate = partial(narrator.words, "escoba-plate", points=points, inverse=int(setup["inverse"]))
    longest = plate(team=team, cards=0 if has_the_pile else len(view.piles[side]))
    return longest, plate(team=team, cards=0), plate(team=0, cards=0), str(points)


def _pile(view: EscobaView, narrator: EscobaNarrator, seat: int) -> Zone:
    """Returns a side's captures, which lie face down at one of its seats."""
    side = view.setup.side_of(seat)
    items = [_captured(narrator.face(card), _origin(view, card)) for card in view.piles[side]]
    label, short = (
        piles.note(narrator, view, side),
        narrator.words("escoba-pile-count", count=len(items)),
    )
    return Zone(f"pile-{side}", label, Layout.PILE, items, seat, BACK, short)


@lru_cache(maxsize=128)
def _captured(face: Face, origin: str) -> Item:
    """Returns a captured card, whose face is seen only on its way to the pile."""
    return Item(str(face.card), "", picture=face, origin=origin)


def _last_capture(view: EscobaView, narrator: EscobaNarrator) -> Zone | None:
    last = view.last_play
    if not last or not last.taken or view.count:
        return None
    is_bad = last.escoba and view.setup["inverse"]
    message = "escoba-capture-note-against" if is_bad else "escoba-capture-note"
    label = narrator.say(message, escoba=int(last.escoba), **narrator.who(last.seat))
    items = [_item(view, narrator, card, "last-") for card in (last.card, *last.taken)]
    return Zone("last-capture", label, Layout.ROW, items)
