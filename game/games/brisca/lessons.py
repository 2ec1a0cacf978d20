"""The five-minute lessons of Brisca and Briscola."""

from functools import partial

from game.games.brisca.keys import TRICKS
from game.games.brisca.words import BriscaNarrator
from game.interaction.lessons.script import (
    Aside,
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
from game.kit.tricks.events import SWAP


def _tricks(*swap: Step) -> Chapter:
    steps = (
        Tell("aim"),
        Tell("order"),
        Press("trumps", TRICKS.trumps),
        Make("lead", "4c"),
        Other("8c"),
        Other("3e"),
        Make("trump", "4o"),
        *swap,
        Make("low", "6b"),
        Other("1b"),
        Other("10c"),
        Make("higher", "1c"),
        Press("points", TRICKS.points),
    )
    return Chapter(
        "tricks", [deck(dealt("4c 4o 7o", "8c 3e 1b"), "3o 10c 6b 1c 5b 2e 5e 6e")], steps
    )


_COUNT = Chapter(
    "count",
    [
        deck(
            "10o 5c 1c 6c 3b 7o 3o 10e 7c 1b 5o 9e 9c 3c 10c 6o 1o 2b 4e 4c "
            "4b 8e 4o 2c 9o 7e 9b 5e 8o 7b 2e 6b 6e 2o 8b 10b 5b 3e 1e 8c"
        )
    ],
    (
        Press("sixty", TRICKS.points),
        Make("win", "1e"),
        Press("trick", TRICKS.last_trick),
        Make("last", "8c"),
        Other("1o"),
    ),
    lead_up="10o 5c 10e 7o 6c 1c 5o 7c 9e 9c 6o 10c 2b 1b 4e 4b 4c 3c 2c 8e "
    "7e 9b 5e 8o 7b 3b 2e 6e 2o 6b 9o 5b 10b 4o 8b 3o 3e",
)

_SIGNS = Chapter(
    "signs",
    [deck(dealt("4c 6b 1o", "5c 2o 7e", "3o 6c 2e", "4o 7b 5e"), "6o")],
    (Tell("partners"), Aside("sign", "as"), Make("watch", "4c"), Tell("farewell")),
    players=4,
)

_lesson = partial(Lesson, "brisca", setting=BriscaNarrator.on_taking_over, keeps_prompt=True)
LESSONS = (
    _lesson("brisca", (_tricks(Make("swap", SWAP)), _COUNT, _SIGNS)),
    _lesson("briscola", (_tricks(), _COUNT, _SIGNS), is_for_all=False),
)
