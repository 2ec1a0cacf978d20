"""The five-minute lessons of Escoba: capturing by sum, capturing by fifteen, and Scopa."""

from collections.abc import Sequence
from functools import partial

from game.games.escoba import keys
from game.games.escoba.words.narration import EscobaNarrator
from game.interaction import actions
from game.interaction.lessons.script import (
    Chapter,
    Lesson,
    Make,
    Other,
    Press,
    Step,
    Tell,
    dealt,
    deck,
)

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


def _first_sums(first_look: Sequence[Step], *ending: Step) -> Chapter:
    steps = (
        *first_look,
        Make("same", "5e:5c"),
        Other("3e"),
        Make("sum", "6b:2e+4b"),
        Other("10e:10c"),
        Make("lay", "4c"),
        Other("1o"),
        *ending,
        Press("score", actions.SCORES),
    )
    hands = dealt("4c 5e 6b 4e 7o 9c", "3e 10e 1o 5b 6e 10b")
    return Chapter("capture", [deck("5c 2e 4b 10c", hands)], steps)


_BY_SUM = (
    _first_sums(_FIRST_LOOK, Make("choice", "4e:3e+1o"), Other("5b"), Make("sweep", "9c:4c+5b")),
    _last_cards(
        "6c 2c 2e 10c 10e 1e 3c 7c 9b 6b 6e 3e 8c 6o 2b 7e 10b 2o 4b 3o "
        "4e 1b 9c 5o 7b 10o 8b 3b 5b 1o 5c 5e 4o 9e 7o 8o 8e 1c 4c 9o",
        "10e:6c+2c+2e 6b 3c 1e 9b:6b+3c 7c 8c:1e+7c 7e 2b 3e 6e 6o:6e 10b:7e+3e 2o:2b 4b 1b "
        "4e:4b 3o 9c 3b:3o 8b 10o:1b+9c 7b 5o 5c:5o 5e 5b:5e 9e 4o 1o 4c:4o 9o:8b+1o",
        "7o:7b 8o 8e:8o 1c",
    ),
)

_SCOPA = (
    _first_sums(
        (*_FIRST_LOOK, Tell("figures")),
        Make("single", "4e:4c"),
        Other("5b"),
        Make("sweep", "9c:3e+1o+5b"),
    ),
    _last_cards(
        "8b 10e 3o 5e 8e 9b 2c 8c 2b 9e 10b 3e 9o 5b 7c 6b 4o 9c 7e 3c 1o "
        "2e 6o 10o 4e 5o 1c 5c 4c 2o 10c 1b 6e 4b 1e 7b 7o 6c 3b 8o",
        "8e:8b 8c:3o+5e 2b 9b 2c:2b 9e:9b 7c 3e 10b:10e 5b 9o 6b 7e:7c 9c:9o 4o 3c:3e 1o 2e "
        "6o:6b 10o:5b+4o+1o 4e 5c 1c 5o:5c 6e:2e+4e 2o 4c 4b:4c 10c 1b:1c 1e 7b",
        "7o:7b 6c 3b:2o+1e 8o",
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

_lesson = partial(Lesson, "escoba", setting=EscobaNarrator.on_taking_over, keeps_prompt=True)
LESSONS = (
    _lesson("francesa", _BY_SUM),
    _lesson("quince", _BY_FIFTEEN),
    _lesson("scopa", _SCOPA, is_for_all=False),
)
