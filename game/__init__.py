"""Sobremesa's Python API, described in docs/api.md. Importing it loads no pygame.

Nor does it load the rules until they are asked for, since the program's first words come before.
"""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from game.engine.errors import IllegalMove
from game.engine.record import checked_record

if TYPE_CHECKING:
    from game.engine.bot import Bot
    from game.engine.game import Game
    from game.engine.match import Match

__all__ = ["IllegalMove", "bot", "load", "start"]


def start(
    name: str,
    *,
    players: int,
    preset: str | None = None,
    options: Mapping[str, int] | None = None,
    first: int = 0,
    seed: int | None = None,
    chance: Iterable[object] = (),
) -> "Match[Any]":
    """Begin a match. A bad set-up raises ValueError with the reason."""
    entry = _find(name)
    setup = entry.rulebook.setup(players=players, preset=preset, options=options, first=first)
    return entry.match(setup, seed, chance)


def load(record: Mapping[str, Any]) -> "Match[Any]":
    """Rebuild a match from its record. A bad record raises ValueError with the reason."""
    record = checked_record(record)
    match = start(
        record["game"],
        players=record["players"],
        preset=record["preset"],
        options=record["options"],
        first=record["first"],
        seed=record.get("seed"),
        chance=record["chance"],
    )
    match._replay(record)
    return match


def bot(name: str, level: str, *, seed: int | None = None, effort: float = 1.0) -> "Bot[Any]":
    """Make a computer player: "easy", "normal" or "expert"."""
    return _find(name).bot(level, seed, effort)


def _find(name: str) -> "Game":
    from game.registry import find

    return find(name)
