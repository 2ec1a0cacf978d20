"""Decides who wins a lance once the cards are shown, and how many stones it brings."""

from collections.abc import Sequence

from game.engine.setup import Setup
from game.games.mus.betting import Lance
from game.games.mus.events import LanceCounted
from game.games.mus.hands import DECLARED, PUNTO, Hand

STONES_AN_AMARRACO = 5


def best_hand(lance: Lance, hands: Sequence[Hand], setup: Setup) -> tuple[int, bool]:
    """Returns the seat with the best hand, and whether it tied with a rival.

    A tie goes to the seat nearer the mano.
    """
    strengths = {
        seat: hands[seat].strength(lance.name)
        for seat in lance.speakers
        if setup.side_of(seat) in lance.standing
    }
    best = max(strengths, key=strengths.__getitem__)
    rivals = (seat for seat in strengths if setup.side_of(seat) != setup.side_of(best))
    return best, any(strengths[seat] == strengths[best] for seat in rivals)


def count(lance: Lance, hands: Sequence[Hand], setup: Setup) -> LanceCounted | None:
    """Returns the count of a lance, or None if the lance has nothing left to pay."""
    if not lance.speakers:
        return None
    seat, by_mano = best_hand(lance, hands, setup)
    own = tuple(
        (holder, hands[holder].own_stones(lance.name))
        for holder in lance.speakers
        if lance.name in DECLARED and setup.side_of(holder) == setup.side_of(seat)
    )
    base = int(lance.name == PUNTO or (lance.name not in DECLARED and lance.bettor is None))
    counted = LanceCounted(lance.name, seat, by_mano, lance.stake * lance.is_accepted, base, own)
    return counted if counted.stones else None
