"""Brisca's actions, with their default keys."""

from game.kit.tricks.keys import TrickKeys, game_action

TRICKS = TrickKeys("brisca", most_cards=3)
SIGNS = game_action("brisca", "signs", "g", "shift+g", is_play=True)
ALL = (SIGNS, *TRICKS.all)
