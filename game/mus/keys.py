"""Mus's own actions."""

from game.mus.hands import HAND_CARDS
from game.ui.actions import Action, numbered

YES = Action("mus", "yes", ("q",))
NO = Action("mus", "no", ("n",))
PASS = Action("mus", "pass", ("p",))
BET = Action("mus", "bet", ("e",))
ORDAGO = Action("mus", "ordago", ("o",))
MARK = Action("mus", "mark", ("x",))
SIGNS = Action("mus", "signs", ("g",))
STAKES = Action("mus", "stakes", ("c",))
HAND = Action("mus", "hand", ("m",))
VERY_CARDS = Action("mus", "very-cards", ("shift+m",))
HOLDING = Action("mus", "holding", ("d",))
CARDS = numbered("mus", "card", HAND_CARDS)
MORE = Action("mus", "more", ("up", "right", "tab"), in_field=True)
LESS = Action("mus", "less", ("down", "left", "shift+tab"), in_field=True)

# Those that make a move, or part of one.
LETTERS = (YES, NO, PASS, BET, ORDAGO, MARK)
ALL = (*LETTERS, SIGNS, STAKES, HAND, VERY_CARDS, HOLDING, *CARDS, MORE, LESS)
