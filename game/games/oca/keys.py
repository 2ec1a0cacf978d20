"""The actions that only the Oca has, with their default keys."""

from game.interaction.actions import Action, numbered

EVERYONE = Action("oca", "everyone", ("c",))
MY_SQUARE = Action("oca", "my-square", ("m",))
AHEAD = Action("oca", "ahead", ("d",))
ROLLS = numbered("oca", "roll", 6)
WALK = Action("oca", "walk", ("b",))
WALK_SPECIAL = Action("oca", "walk-special", ("shift+b",))

ALL = (EVERYONE, MY_SQUARE, AHEAD, *ROLLS, WALK, WALK_SPECIAL)
