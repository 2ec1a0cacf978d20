"""The five-minute lesson of Tute, which follows one deal in pairs."""

from game.games.tute.keys import CANTES, TRICKS
from game.games.tute.words import TuteNarrator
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

_HANDS = (
    "1c 1o 10o 9o 4o 2e 3e 5e 4c 6c",
    "2c 5c 2o 6o 1e 4e 1b 2b 4b 5b",
    "3c 7c 3o 5o 6e 7e 6b 7b 8b 9b",
    "8c 9c 10c 8e 9e 10e 3b 10b 7o 8o",
)
_DEAL = [deck(dealt(*_HANDS))]
_UP_TO_THE_DUTIES = "1c 2c 3c 8c canto:o 1o 2o 5o 7o 2e 1e 6e 8e canto:c 4e 7e 9e"
_AND_ON_TO_THE_LAST_TRICK = " 3e 4c 5c 7c 9c 3b 4o 2b 6b 5e 6o 3o 10e 7b 10b 9o 4b 6c 5b 8b 10c 8o"

_CANTES: tuple[Step, ...] = (
    Tell("aim"),
    Tell("order"),
    Press("trumps", TRICKS.trumps),
    Make("ace", "1c"),
    *others("2c 3c 8c"),
    Make("sing", "canto:o"),
    Make("drag", "1o"),
    *others("2o 5o 7o"),
    Press("cantes", CANTES),
)
_DUTIES: tuple[Step, ...] = (
    Make("beat", "3e"),
    Make("low", "4c"),
    *others("5c 7c 9c 3b"),
    Make("trump", "4o"),
    *others("2b 6b"),
)
_COUNT: tuple[Step, ...] = (
    Press("points", TRICKS.points),
    Make("last", "10o"),
    *others("1b 9b"),
    Tell("farewell"),
)

_CHAPTERS = (
    Chapter("cantes", _DEAL, _CANTES),
    Chapter("duties", _DEAL, _DUTIES, _UP_TO_THE_DUTIES),
    Chapter("count", _DEAL, _COUNT, _UP_TO_THE_DUTIES + _AND_ON_TO_THE_LAST_TRICK),
)
LESSONS = (Lesson("tute", "tute", _CHAPTERS, TuteNarrator.on_taking_over, keeps_prompt=True),)
