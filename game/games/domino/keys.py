"""Dominó's actions, with their default keys."""

from game.games.domino.tiles import NUMBERS
from game.interaction.actions import game_action

ENDS = game_action("domino", "ends", "c", "shift+t")
WALK = game_action("domino", "walk", "shift+c", "shift+c")
HAND = game_action("domino", "hand", "m", "m")
PASSES = game_action("domino", "passes", "p", "shift+p")
HELD = game_action("domino", "held", "b", "shift+b")
OPENER = game_action("domino", "opener", "a", "shift+a")
PIPS = game_action("domino", "pips", "d", "d")
# These go from the blanks to the sixes. A family of actions is numbered from 1.
COUNTS = [game_action("domino", "number", str(n), str(n))._replace(number=n + 1) for n in NUMBERS]
ALL = (ENDS, WALK, HAND, PASSES, HELD, OPENER, PIPS, *COUNTS)
