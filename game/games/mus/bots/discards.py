"""Values discards by the hand that they lead to, without regard to the other players."""

from game.engine.cards import Cards, from_codes
from game.games.mus.bots.kinds import kinds_of
from game.games.mus.hands import rank_of
from game.games.mus.view import MusView


def discard_values(view: MusView, seat: int) -> dict[str, float]:
    """Returns, for each discard, the expected worth of the hand after drawing."""
    setup, kinds = view.setup, kinds_of(view.setup)
    gone = [rank_of(card, setup) for card in view.hand]
    values = {}
    for move in view.moves_of(seat):
        thrown = cards_of(move)
        kept = [rank_of(card, setup) for card in view.hand if card not in thrown]
        # Rounded, so that equal discards tie the same way on every machine.
        values[move] = round(float(kinds.chances(gone, kept) @ kinds.worth), 9)
    return values


def suggested_discard(view: MusView, seat: int) -> Cards:
    values = discard_values(view, seat)
    return cards_of(max(values, key=values.__getitem__))


def cards_of(move: str) -> Cards:
    """Returns the cards that a `descarte` move throws away."""
    return from_codes(move.partition(":")[2])
