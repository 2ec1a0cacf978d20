"""The actions that only Escoba has, with their default keys."""

from game.interaction.actions import Action, numbered

READ_TABLE = Action("escoba", "table", ("c",))
WALK_TABLE = Action("escoba", "walk-table", ("shift+c",))
TABLE_AS_SOUNDS = Action("escoba", "table-sounds", ("shift+t",))
TABLE_CARDS = numbered("escoba", "card", 10)
HAND = Action("escoba", "hand", ("m",))
HAND_AS_SOUNDS = Action("escoba", "hand-sounds", ("shift+m",))
CAPTURED = Action("escoba", "captured", ("d",))
ALL_CAPTURED = Action("escoba", "all-captured", ("shift+d",), spare_keys=("ctrl+shift+d",))
WALK_CAPTURED = Action("escoba", "walk-captured", ("ctrl+d",), spare_keys=("ctrl+shift+w",))

ALL = (
    *(READ_TABLE, WALK_TABLE, TABLE_AS_SOUNDS, *TABLE_CARDS, HAND, HAND_AS_SOUNDS),
    *(CAPTURED, ALL_CAPTURED, WALK_CAPTURED),
)
