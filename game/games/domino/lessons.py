"""The five-minute lesson of Dominó: one deal in pairs, and a draw with two players."""

from game.games.domino import keys
from game.games.domino.narration import DominoNarrator
from game.games.domino.tiles import TILES
from game.interaction.lessons.script import (
    Chapter,
    Lesson,
    Make,
    Press,
    Step,
    Tell,
    dealt,
    deck,
    others,
)

_IN_PAIRS = dealt(
    "6-6 5-4 4-2 4-0 3-2 1-1 0-0",
    "6-3 5-5 5-3 5-2 5-0 3-1 3-0",
    "6-5 6-1 4-4 4-3 3-3 2-1 1-0",
    "6-4 6-2 6-0 5-1 4-1 2-2 2-0",
).split()
_UP_TO_THE_CIERRE = (
    "6-6 6-3:6 6-1:6 5-1:1 3-2:3 5-5:5 2-1:2 4-1:1 5-4:5 paso 4-3:4 6-4:4"
    " paso 5-3:3 6-5:5 6-0:6 4-0:0 paso 4-4:4 6-2:6"
)
_FOR_TWO = dealt("5-4 4-2 4-0 3-2 3-0 2-1 1-0", "6-6 6-1 5-3 5-0 4-1 2-2 2-0")

_CHAIN: tuple[Step, ...] = (
    Tell("aim"),
    Make("open", "6-6"),
    *others("6-3:6 6-1:6 5-1:1"),
    Press("ends", keys.ENDS),
    Make("fit", "3-2:3"),
    *others("5-5:5 2-1:2 4-1:1"),
    Make("which", "5-4:5"),
    *others("paso 4-3:4 6-4:4"),
    Press("passes", keys.PASSES),
    Make("pass", "paso"),
)
_CIERRE: tuple[Step, ...] = (
    Press("fours", keys.COUNTS[4]),
    Press("pips", keys.PIPS),
    Make("close", "4-2:2"),
    Tell("score"),
)
_DRAWING: tuple[Step, ...] = (
    *others("6-6"),
    Make("draw", "robo"),
    Make("drawn", "6-3:6"),
    Tell("farewell"),
)

_CHAPTERS = (
    Chapter("chain", [_IN_PAIRS], _CHAIN),
    Chapter("cierre", [_IN_PAIRS], _CIERRE, _UP_TO_THE_CIERRE),
    Chapter("drawing", [deck(_FOR_TWO, "5-1 6-3", pieces=TILES)], _DRAWING, players=2),
)
LESSONS = (
    Lesson("domino", "espanol", _CHAPTERS, DominoNarrator.on_taking_over, keeps_prompt=True),
)
