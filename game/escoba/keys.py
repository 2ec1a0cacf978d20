"""Escoba's own actions."""

from game.ui.actions import Action, numbered

READ_TABLE = Action("escoba", "table", ("c",))
WALK_TABLE = Action("escoba", "walk-table", ("shift+c",))
TABLE_AS_SOUNDS = Action("escoba", "table-sounds", ("shift+t",))
TABLE_CARDS = numbered("escoba", "card", 10)
HAND = Action("escoba", "hand", ("m",))
HAND_AS_SOUNDS = Action("escoba", "hand-sounds", ("shift+m",))
CAPTURED = Action("escoba", "captured", ("d",))

ALL = (READ_TABLE, WALK_TABLE, TABLE_AS_SOUNDS, *TABLE_CARDS, HAND, HAND_AS_SOUNDS, CAPTURED)
