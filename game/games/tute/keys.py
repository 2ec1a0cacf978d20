"""Tute's actions, with their default keys."""

from game.interaction.actions import game_action
from game.kit.tricks.keys import TrickKeys

TRICKS = TrickKeys("tute", most_cards=10)
CANTES = game_action("tute", "cantes", "a", "shift+a")
ALL = (CANTES, *TRICKS.all)
