"""Brisca's actions, with their default keys."""

from game.interaction.actions import game_action
from game.kit.tricks.keys import TrickKeys

TRICKS = TrickKeys("brisca", most_cards=3)
SIGNS = game_action("brisca", "signs", "g", "shift+g", is_play=True)
ALL = (SIGNS, *TRICKS.all)
