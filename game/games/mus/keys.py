"""The actions that only Mus has, with their default keys."""

from game.games.mus.hands import HAND_CARDS
from game.interaction.actions import Action, numbered

YES = Action("mus", "yes", ("q",), is_play=True)
NO = Action("mus", "no", ("n",), is_play=True)
PASS = Action("mus", "pass", ("p",), is_play=True)
BET = Action("mus", "bet", ("e",), is_play=True)
ORDAGO = Action("mus", "ordago", ("o",), is_play=True)
MARK = Action("mus", "mark", ("x",), is_play=True)
SIGNS = Action("mus", "signs", ("g",), is_play=True)
TALK = Action("mus", "talk", ("a",), spare_keys=("ctrl+shift+a",), is_play=True)
LAST_COUNT = Action("mus", "last-count", ("shift+c",), spare_keys=("ctrl+shift+c",))
STAKES = Action("mus", "stakes", ("c",))
HAND = Action("mus", "hand", ("m",))
VERY_CARDS = Action("mus", "very-cards", ("shift+m",))
HOLDING = Action("mus", "holding", ("d",))
CARDS = numbered("mus", "card", HAND_CARDS)
MORE = Action("mus", "more", ("up", "right", "tab"), in_field=True)
LESS = Action("mus", "less", ("down", "left", "shift+tab"), in_field=True)

# These actions make a move, or a part of one.
LETTERS = (YES, NO, PASS, BET, ORDAGO, MARK)
ALL = (*LETTERS, SIGNS, TALK, STAKES, LAST_COUNT, HAND, VERY_CARDS, HOLDING, *CARDS, MORE, LESS)
