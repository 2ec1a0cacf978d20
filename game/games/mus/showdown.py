"""Finds the cards that have won the lance that is being counted."""

from game.engine.cards import Cards, face_up
from game.games.mus import scoring
from game.games.mus.hands import PARES, rank_of
from game.games.mus.view import MusView


def winning_cards(view: MusView) -> Cards:
    if view.phase != "shown":
        return ()
    hands = [view.hand_of(seat) for seat in range(view.setup.players)]
    if view.count:
        name, seat = view.count[-1].name, view.count[-1].seat
    elif view.lance.is_ordago and view.lance.is_accepted:
        name, seat = view.lance.name, scoring.best_hand(view.lance, hands, view.setup)[0]
    else:
        return ()
    least_alike = 2 if name == PARES else 1
    cards, ranks = face_up(view.hands[seat]), hands[seat].ranks
    return tuple(card for card in cards if ranks.count(rank_of(card, view.setup)) >= least_alike)
