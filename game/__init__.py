"""Sobremesa's Python API, described in docs/api.md. Importing it loads no pygame."""

from collections.abc import Iterable, Mapping
from typing import Any

from game import registry
from game.engine.bot import Bot
from game.engine.errors import IllegalMove
from game.engine.match import Match
from game.engine.record import checked_record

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
) -> Match[Any]:
    """Begin a match. A bad set-up raises ValueError with the reason."""
    entry = registry.find(name)
    setup = entry.rulebook.setup(players=players, preset=preset, options=options, first=first)
    return entry.match(setup, seed, chance)


def load(record: Mapping[str, Any]) -> Match[Any]:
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


def bot(name: str, level: str, *, seed: int | None = None, effort: float = 1.0) -> Bot[Any]:
    """Make a computer player: "easy", "normal" or "expert"."""
    return registry.find(name).bot(level, seed, effort)
