"""Reads the name of a game, preset, seat or temper as it is stored or as any menu says it."""

from collections.abc import Callable, Iterable
from typing import Any

from game.engine.levels import LEVELS, TEMPERS
from game.engine.registry import GAMES, find
from game.storage.spelling import labelled
from game.table.seats import KINDS


def game_called(given: Any) -> Any:
    return _called(given, GAMES, lambda game: f"{game}-name")


def preset_called(game: str, given: Any) -> Any:
    presets = [preset.name for preset in find(game).rulebook.presets]
    return _called(given, presets, lambda preset: f"{game}-preset-{preset}")


def kind_called(given: Any) -> Any:
    kind = _called(given, KINDS, lambda kind: f"setup-kind-{kind}")
    if not isinstance(kind, str) or kind in KINDS:
        return kind
    # A level alone, such as "fácil", also names the seat "Ordenador fácil".
    return _called(given, LEVELS, lambda level: f"setup-level-{level}")


def temper_called(given: Any) -> Any:
    return _called(given, TEMPERS, lambda temper: f"setup-temper-{temper}")


def _called(given: Any, names: Iterable[str], message: Callable[[str], str]) -> Any:
    return labelled({name: message(name) for name in names})(given)
