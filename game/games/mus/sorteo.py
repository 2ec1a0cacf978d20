"""The draw that decides who sits where, before the match starts."""

import random
from itertools import groupby

from game.engine.cards import DECK, Card
from game.engine.setup import Setup
from game.games.mus.hands import rank_of

# The cards that some players drew at the same time, by their place in the set-up.
Draw = dict[int, Card]


def sorteo(setup: Setup, rng: random.Random) -> tuple[list[int], list[Draw]]:
    """Returns the players in seating order, mano first, and the draws that decided it."""
    draws: list[Draw] = []

    def highest_first(players: list[int]) -> list[int]:
        if len(players) == 1:
            return players
        drawn = dict(zip(players, rng.sample(DECK, len(players)), strict=True))
        draws.append(drawn)
        ranks = {player: rank_of(card, setup) for player, card in drawn.items()}
        ordered = sorted(players, key=ranks.__getitem__, reverse=True)
        ties = [list(tied) for _, tied in groupby(ordered, key=ranks.__getitem__)]
        return [player for tied in ties for player in highest_first(tied)]

    order = highest_first(list(range(setup.players)))
    if setup.has_partners:
        half = setup.players // 2
        order = [player for pair in zip(order[:half], order[half:], strict=True) for player in pair]
    return order, draws
