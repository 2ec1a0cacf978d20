"""The names of messages that Escoba's code builds from parts."""

from typing import get_args

from game.games.escoba.words.facts import ReasonKind

_POINTS = ("cards", "oros", "sevens", "primiera", "seven", "re_bello", "napola")
_ONLY_IN_HINTS = ("only", "even", "safe", "counted", "all", "tempting")
_ONLY_IN_HINDSIGHT = ("offered",)

MESSAGES = (
    *(f"escoba-point-{point}" for point in _POINTS),
    *(f"escoba-hint-{kind}" for kind in ("escoba", "against", "all", "several", "one")),
    *(f"escoba-advice-{k}-now" for k in get_args(ReasonKind) if k not in _ONLY_IN_HINDSIGHT),
    *(f"escoba-advice-{k}-then" for k in get_args(ReasonKind) if k not in _ONLY_IN_HINTS),
    # A shared page uses this if a game has it.
    "escoba-review-too-soon",
)
