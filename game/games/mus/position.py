"""A position at Mus, as the players and zones that a screen shows."""

from collections.abc import Sequence
from dataclasses import replace

from game.art.cards import BACK
from game.art.portraits import Gesture
from game.games.mus.hand import MusHand
from game.games.mus.showdown import winning_cards
from game.games.mus.view import MusView
from game.games.mus.words import bubbles
from game.games.mus.words.narration import MusNarrator
from game.interaction.offer import Layout, Offer, Player, State, Zone
from game.kit.hand import STOCK, face_down, hand_id
from game.kit.signs.controls import signing

GESTURES = {
    "dos-reyes": Gesture.BITE,
    "tres-reyes": Gesture.BITE_ASIDE,
    "dos-ases": Gesture.TONGUE,
    "tres-ases": Gesture.TONGUE_ASIDE,
    "medias": Gesture.MOUTH_ASIDE,
    "duples": Gesture.BROWS_UP,
    "31": Gesture.WINK,
    "30": Gesture.WINK,
    "ciego": Gesture.EYES_SHUT,
}


def has_dishes(view: MusView) -> bool:
    """Returns whether the middle of the table has room for each side's dish of stones.

    Two dishes always fit. Three fit only with three players, who leave the table's ends free.
    """
    return view.setup.sides == 2 or view.setup.players == 3


def position_of(
    view: MusView, narrator: MusNarrator, players: Sequence[Player], hand: MusHand
) -> Offer:
    # At the count, cards are turned over where they lie, and come from nowhere.
    hands = hand.zones(view.hands, view.hand_number, "" if view.phase == "shown" else STOCK)
    winning = {str(card) for card in winning_cards(view)}
    return Offer(
        players=[_player(view, narrator, player) for player in players],
        zones=[*(_marking(zone, winning) for zone in hands), *_piles(view, narrator)],
        facts=[line for line in narrator.at_a_glance(view) if line],
    )


def _player(view: MusView, narrator: MusNarrator, player: Player) -> Player:
    seat, is_shown = player.seat, view.phase == "shown"
    return (player if is_shown else signing(player, view, narrator, GESTURES))._replace(
        score=view.stones[view.setup.side_of(seat)],
        details=_details(view, narrator, seat),
        says=(bubbles.jugada if is_shown else bubbles.last_said)(narrator, view, seat),
    )


def _details(view: MusView, narrator: MusNarrator, seat: int) -> tuple[str, ...]:
    """Returns whether a seat is the mano, with its stones and juegos if it has no dish."""
    words, side = narrator.words, view.setup.side_of(seat)
    is_mano = bool(view.hand_number) and seat == view.mano
    if has_dishes(view):
        return (words("mus-mano-badge"),) * is_mano
    facts = {"mano": int(is_mano), "stones": view.stones[side], "juegos": view.juegos[side]}
    return words("mus-plate", **facts), words("mus-plate-figures", **facts)


def _marking(zone: Zone, ids: set[str]) -> Zone:
    items = [replace(item, state=State.MARKED) if item.id in ids else item for item in zone.items]
    return replace(zone, items=items)


def _piles(view: MusView, narrator: MusNarrator) -> list[Zone]:
    """Returns the deck and the discards, each of which comes from the hand that threw it."""
    words = narrator.words
    backs = face_down("thrown", len(view.thrown_by), BACK)
    thrown = [
        replace(back, origin=hand_id(seat))
        for back, seat in zip(backs, view.thrown_by, strict=True)
    ]
    return [
        Zone(STOCK, words("mus-stock-note"), Layout.PILE, face_down(STOCK, view.stock, BACK)),
        Zone("thrown", words("mus-thrown-note"), Layout.PILE, thrown),
    ]
