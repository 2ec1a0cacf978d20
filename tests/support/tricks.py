"""Stacked deals of Brisca and Tute."""

import game
from tests.support.matches import deck

# Oros are trumps. The first seat has the forty and no bastos, and the last has two twenties.
TUTE_HANDS = (
    "1c 1o 10o 9o 4o 2e 3e 5e 4c 6c",
    "2c 5c 2o 6o 1e 4e 1b 2b 4b 5b",
    "3c 7c 3o 5o 6e 7e 6b 7b 8b 9b",
    "8c 9c 10c 8e 9e 10e 3b 10b 7o 8o",
)


def stacked_tricks(name, *hands, turned="", stock="", first=0, preset=None, **options):
    """The hands begin with the leader's."""
    dealt = [card for each in zip(*map(str.split, hands), strict=True) for card in each]
    shuffle = deck(" ".join([*dealt, turned, stock]))
    return game.start(
        name,
        players=len(hands),
        preset=preset,
        options=options,
        first=first,
        chance=[shuffle],
        seed=1,
    )


def after(match, moves):
    for move in moves.split():
        match.play(move)
    return match
