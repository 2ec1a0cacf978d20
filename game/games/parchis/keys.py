"""The actions that only Parchís has, with their default keys, and its one setting."""

from game.interaction.actions import game_action

MINE = game_action("parchis", "mine", "m", "m")
NEIGHBOURS = game_action("parchis", "neighbours", "d", "d")
RIVALS = game_action("parchis", "rivals", "c", "shift+t")
NEXT_RIVAL = game_action("parchis", "next-rival", "shift+c", "shift+c")
BARRIERS = game_action("parchis", "barriers", "a", "shift+a")
ROLLS = [game_action("parchis", "roll", str(n), str(n))._replace(number=n) for n in range(1, 7)]
WALK = game_action("parchis", "walk", "b", "b")
WALK_PIECES = game_action("parchis", "walk-pieces", "shift+b", "shift+b")
ALL = (MINE, NEIGHBOURS, RIVALS, NEXT_RIVAL, BARRIERS, *ROLLS, WALK, WALK_PIECES)

# This names both the setting and the preference that a seat gives the referee.
CONFIRM_FORCED = "confirm_forced"
