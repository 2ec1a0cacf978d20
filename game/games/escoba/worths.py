"""Estimates what cards and plays are worth before the count. In `inverse` worths are negative."""

from collections.abc import Sequence

from game.engine.cards import DECK, OROS, SEVEN_OF_OROS, Card, Cards
from game.games.escoba.captures import Play
from game.games.escoba.scoring import REY_OF_OROS, RUN_OF_OROS, SHORTEST_NAPOLA, point_sign
from game.games.escoba.view import EscobaView

# What each oro adds to a napola that holds every oro below it.
NAPOLA_STEPS = (0, 0, SHORTEST_NAPOLA, 1, 1, 1, 1, 1, 1, 1)


def card_worths(view: EscobaView) -> dict[Card, float]:
    """Returns roughly how many points each card brings to whoever captures it."""
    setup = view.setup
    by_value = {7: 0.3, 6: 0.1, 1: 0.06, 5: 0.03} if setup["primiera"] else {7: 0.35}
    worths = {
        card: 0.075
        + by_value.get(card.value, 0)
        + 0.16 * (card.suit == OROS)
        + 1.0 * (card == SEVEN_OF_OROS)
        for card in DECK
    }
    worths[REY_OF_OROS] += setup["re_bello"]
    if setup["napola"]:
        for card in RUN_OF_OROS:
            worths[card] += _napola_stake(card, view.piles)
    sign = point_sign(setup)
    return {card: sign * worth for card, worth in worths.items()}


def play_worth(play: Play, view: EscobaView, worths: dict[Card, float]) -> float:
    """Returns the worth of what a play captures, ignoring what it leaves on the table."""
    if not play.taken:
        return 0.0
    escoba = point_sign(view.setup) * view.is_escoba(play)
    return sum(worths[card] for card in (play.card, *play.taken)) + escoba


def _napola_stake(oro: Card, piles: Sequence[Cards]) -> float:
    """Returns the napola points that an average side can expect to depend on this oro.

    It assumes that the oros not yet captured go to the sides at random.
    """
    gone, stake = {card for pile in piles for card in pile}, 0.0
    for pile in piles:
        chance = 1.0
        for card, step in zip(RUN_OF_OROS, NAPOLA_STEPS, strict=True):
            if card != oro:
                chance *= card in pile if card in gone else 1 / len(piles)
            stake += chance * step * (card.value >= oro.value)
    return stake / len(piles)
