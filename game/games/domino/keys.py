"""Dominó's actions, with their default keys."""

from game.games.domino.tiles import NUMBERS
from game.interaction.actions import Action, game_action

ENDS = game_action("domino", "ends", "c", "shift+t")
WALK = game_action("domino", "walk", "shift+c", "shift+c")
HAND = game_action("domino", "hand", "m", "m")
PASSES = game_action("domino", "passes", "p", "shift+p")
HELD = game_action("domino", "held", "b", "shift+b")
OPENER = game_action("domino", "opener", "a", "shift+a")
PIPS = game_action("domino", "pips", "d", "d")
BLANKS = game_action("domino", "blanks", "0", "0")
# These are in the order of their numbers, from the blanks to the sixes.
COUNTS: tuple[Action, ...] = (
    BLANKS,
    *(game_action("domino", "number", str(n), str(n))._replace(number=n) for n in NUMBERS[1:]),
)
ALL = (ENDS, WALK, HAND, PASSES, HELD, OPENER, PIPS, *COUNTS)
