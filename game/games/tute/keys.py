"""Tute's actions, with their default keys."""

from game.kit.tricks.keys import TrickKeys, game_action

TRICKS = TrickKeys("tute", most_cards=10)
CANTES = game_action("tute", "cantes", "a", "shift+a")
ALL = (CANTES, *TRICKS.all)
