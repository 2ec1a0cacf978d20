"""Escoba in five minutes, by sum and by fifteen."""

from game.escoba import keys
from game.escoba.narration import EscobaNarrator
from game.scenes.learning.script import Chapter, Lesson, Make, Other, Press, Tell, dealt, deck
from game.ui import actions

_FIRST_LOOK = (
    Tell("aim"),
    Press("table", keys.READ_TABLE),
    Press("hand", keys.HAND),
    Press("arrows", actions.NEXT),
)


def _last_cards(shuffle: str, lead_up: str, last_moves: str) -> Chapter:
    seven, reply, last, very_last = last_moves.split()
    steps = (
        Tell("points"),
        Press("pile", keys.CAPTURED),
        Make("seven", seven),
        Other(reply),
        Make("last", last),
        Other(very_last),
        Tell("farewell"),
    )
    return Chapter("count", [deck(shuffle)], steps, lead_up)


_BY_SUM = (
    Chapter(
        "capture",
        [deck("5c 2e 4b 10c", dealt("4c 5e 6b 4e 7o 9c", "3e 10e 1o 5b 6e 10b"))],
        (
            *_FIRST_LOOK,
            Make("same", "5e:5c"),
            Other("3e"),
            Make("sum", "6b:2e+4b"),
            Other("10e:10c"),
            Make("lay", "4c"),
            Other("1o"),
            Make("choice", "4e:3e+1o"),
            Other("5b"),
            Make("sweep", "9c:4c+5b"),
            Press("score", actions.SCORES),
        ),
    ),
    _last_cards(
        "6c 2c 2e 10c 10e 1e 3c 7c 9b 6b 6e 3e 8c 6o 2b 7e 10b 2o 4b 3o "
        "4e 1b 9c 5o 7b 10o 8b 3b 5b 1o 5c 5e 4o 9e 7o 8o 8e 1c 4c 9o",
        "10e:6c+2c+2e 6b 3c 1e 9b:6b+3c 7c 8c:1e+7c 7e 2b 3e 6e 6o:6e 10b:7e+3e 2o:2b 4b 1b "
        "4e:4b 3o 9c 3b:3o 8b 10o:1b+9c 7b 5o 5c:5o 5e 5b:5e 9e 4o 1o 4c:4o 9o:8b+1o",
        "7o:7b 8o 8e:8o 1c",
    ),
)

_BY_FIFTEEN = (
    Chapter(
        "capture",
        [deck("10c 2e 7b 6c", dealt("3c 5e 6b 4e 8b 9e", "10e 5b 3o 1e 2c 4b"))],
        (
            *_FIRST_LOOK,
            Tell("figures"),
            Make("fifteen", "5e:10c"),
            Other("10e"),
            Make("several", "6b:2e+7b"),
            Other("5b:10e"),
            Make("lay", "3c"),
            Other("3o"),
            Make("choice", "9e:3c+3o"),
            Other("1e"),
            Make("sweep", "8b:6c+1e"),
            Press("score", actions.SCORES),
        ),
    ),
    _last_cards(
        "1b 10c 6c 9c 7b 10b 7c 2e 3b 1o 1c 8c 2o 9o 5o 9b 3o 7e 5c 10e "
        "6b 8o 1e 8e 4c 4o 5e 2c 6o 3c 3e 8b 4e 5b 7o 2b 9e 10o 4b 6e",
        "3b 2e:10c+3b 7b 1o:1b+6c+7b 7c 10b 5o:10b 8c:7c 2o 9o 1c 9b 6b:9c 7e 3o:2o+1c+9b 8o:7e "
        "5c 10e:5c 4c 2c:9o+4c 1e 4o 5e 8e 6o:4o+5e 8b 4e 3c:8b+4e 3e 5b 9e:1e+5b 6e",
        "7o:8e 2b 4b:3e+6e+2b 10o",
    ),
)

LESSONS = tuple(
    Lesson("escoba", preset, chapters, EscobaNarrator.on_taking_over, keeps_prompt=True)
    for preset, chapters in (("francesa", _BY_SUM), ("quince", _BY_FIFTEEN))
)
