"""Stacked deals of Dominó, and positions found in seeded play."""

import game
from game.games.domino.tiles import TILES
from game.interaction.lessons.script import dealt, deck
from tests.support.matches import positions

HANDS = (
    "6-6 5-4 4-2 4-0 3-2 1-1 0-0",
    "6-3 5-5 5-3 5-2 5-0 3-1 3-0",
    "6-5 6-1 4-4 4-3 3-3 2-1 1-0",
    "6-4 6-2 6-0 5-1 4-1 2-2 2-0",
)
# With `HANDS`, seat 0 is then to move. The first leaves fives and threes, the second fives and
# fours, the third sixes and threes, and the last twos and fours, with one four left.
ONE_ROUND = "6-6 6-3:6 6-1:6 5-1:1"
TWO_ROUNDS = ONE_ROUND + " 3-2:3 5-5:5 2-1:2 4-1:1"
THREE_ROUNDS = TWO_ROUNDS + " 5-4:5 paso 4-3:4 6-4:4"
FIVE_ROUNDS = THREE_ROUNDS + " paso 5-3:3 6-5:5 6-0:6 4-0:0 paso 4-4:4 6-2:6"
# Seat 1 opens with the double six, and seat 0 has no six.
FOR_TWO = ("5-4 4-2 4-0 3-2 3-0 2-1 1-0", "6-6 6-1 5-3 5-0 4-1 2-2 2-0")


def stacked_domino(hands=HANDS, moves="", stock="", **options):
    shuffle = deck(dealt(*hands), stock, pieces=TILES)
    match = game.start("domino", players=len(hands), options=options, seed=1, chance=[shuffle])
    for move in moves.split():
        match.play(move)
    return match


def first_where(holds, players=4, **options):
    """The first match, in seeded random play, in which seat 0 is to move and its view is wanted."""
    for seed in range(500):
        match = game.start("domino", players=players, options=options, seed=seed)
        for _ in positions(match, seed):
            if match.view(0).deal > 1:
                break
            if match.turn == 0 and holds(match.view(0)):
                return match
    raise AssertionError("no such position")


def with_turns(preset, players, seed):
    """Yields a short match at each turn of random play."""
    match = game.start("domino", preset=preset, players=players, seed=seed, options={"target": 40})
    return (each for each in positions(match, seed) if each.turn is not None)
