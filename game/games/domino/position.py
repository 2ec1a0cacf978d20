"""A position of Dominó, as the players and zones that a screen shows."""

from collections.abc import Sequence

from game.games.domino.hand import DominoHand
from game.games.domino.narration import DominoNarrator
from game.games.domino.pictures import BACK, OpenEnd, TileFace
from game.games.domino.snake import snake
from game.games.domino.view import LEFT, RIGHT, DominoView
from game.interaction.offer import Item, Layout, Offer, Player, Zone
from game.kit.hand import STOCK, face_down, hand_id

# These are the ids of the ends beside the chain. An end's mark in the chain has `TIP` added.
END_IDS, TIP = ("end-left", "end-right"), "-tip"


def position_of(
    view: DominoView, narrator: DominoNarrator, players: Sequence[Player], hand: DominoHand
) -> Offer:
    words, zones = narrator.words, [_chain(view, narrator)]
    if view.chain and not view.count:
        zones.insert(0, _ends(view, narrator))
    if view.stock and not view.count:
        label = words("domino-stock-note", count=view.stock)
        zones.append(Zone(STOCK, label, Layout.PILE, face_down(STOCK, view.stock, BACK)))
    shown = [
        each._replace(
            details=(words("domino-plate", count=each.score), str(each.score)),
            says="" if each.seat == view.turn else narrator.cry(view, each.seat),
        )
        for each in players
    ]
    hands = hand.zones(view.hands, view.deal)
    facts = narrator.deal_result(view) if view.count else []
    return Offer(players=shown, zones=[*zones, *hands], facts=facts)


def _ends(view: DominoView, narrator: DominoNarrator) -> Zone:
    items = [
        Item(END_IDS[end], narrator.numbers(number), picture=OpenEnd(number))
        for end, number in enumerate(view.ends)
    ]
    return Zone("ends", narrator.words("domino-key-ends"), Layout.FLANKS, items)


def _chain(view: DominoView, narrator: DominoNarrator) -> Zone:
    items = []
    if view.chain:
        left, *places, right = snake(view.chain, view.start)
        items = [
            Item(
                str(link.tile),
                narrator.plain(link.left, link.right),
                picture=TileFace(link.tile),
                place=place,
                origin=hand_id(link.seat),
            )
            for link, place in zip(view.chain, places, strict=True)
        ]
        items += [
            Item(
                END_IDS[end] + TIP,
                "",
                picture=OpenEnd(view.ends[end], True),
                place=place._replace(turn=0),
            )
            for end, place in ((LEFT, left), (RIGHT, right))
        ]
    return Zone("chain", narrator.words("domino-chain-note"), Layout.CHAIN, items)
