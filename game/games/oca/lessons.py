"""The two-minute lesson of the Oca."""

from game.games.oca import keys
from game.games.oca.narration import OcaNarrator
from game.interaction.lessons.script import Chapter, Lesson, Make, Other, Press, Tell

_CHAPTERS = (
    Chapter(
        "start",
        [3, 2, 1, 1, 1],
        (
            Tell("aim"),
            Make("roll", "roll"),
            Other("roll"),
            Press("ahead", keys.AHEAD),
            Make("goose", "roll"),
            Make("again", "roll"),
            Other("roll"),
            Press("everyone", keys.EVERYONE),
            Tell("traps"),
        ),
    ),
    Chapter(
        "goal",
        # These rolls go from goose to goose up to 54 and on to 60, then bounce, then land exactly.
        [4, 5, 5, 5, 5, 5, 6, 2, 5, 1, 2],
        (Make("bounce", "roll"), Other("roll"), Make("exact", "roll")),
        lead_up="roll " * 8,
    ),
)

LESSONS = (Lesson("oca", "tradicional", _CHAPTERS, OcaNarrator.everyone),)
