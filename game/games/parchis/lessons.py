"""The five-minute lesson of Parchís, for two: coming out, a capture, a barrier and the goal."""

from game.games.parchis import keys
from game.games.parchis.narration import ParchisNarrator
from game.interaction.lessons.script import Chapter, Lesson, Make, Other, Press, Tell
from game.kit.track.events import ROLL

_OUT = (
    Tell("aim"),
    Make("five", ROLL),
    Other(ROLL),
    Make("six", ROLL),
    Make("safe", ROLL),
    Other(ROLL),
    Press("mine", keys.MINE),
)
_CAPTURE = (
    Press("near", keys.NEIGHBOURS),
    Make("hunt", ROLL),
    Make("capture", "37"),
    Make("twenty", "41"),
)
_BARRIER = (
    Make("barrier", ROLL),
    Other(ROLL),
    Make("open", ROLL),
    Tell("sixes"),
)
_GOAL = (
    Press("three", keys.ROLLS[2]),
    Make("exact", ROLL),
    Make("goal", "p5"),
    Tell("farewell"),
)


def _chapter(
    name: str, before: list[int], rolls: list[int], steps: tuple[Tell | Other, ...]
) -> Chapter:
    """Returns a chapter that begins after some rolls, none of which offers a choice."""
    return Chapter(name, [*before, *rolls], steps, f"{ROLL} " * len(before), players=2)


_CHAPTERS = (
    _chapter("out", [], [5, 2, 6, 1, 5], _OUT),
    _chapter("capture", [5, 1, 6, 6, 4, 1, 6, 6, 4, 5, 5, 2], [4], _CAPTURE),
    _chapter("barrier", [5, 1], [5, 3, 6], _BARRIER),
    _chapter("goal", [5, 1, *[6, 6, 4, 1] * 4, 4, 1, 5, 1], [3], _GOAL),
)
LESSONS = (Lesson("parchis", "tradicional", _CHAPTERS, ParchisNarrator.mine, keeps_prompt=True),)
