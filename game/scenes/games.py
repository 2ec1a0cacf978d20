"""Finds each registered game's scene, which the pygame-free registry cannot import."""

from importlib import import_module
from typing import Any

from game.registry import GAMES
from game.scenes.occasion import Occasion
from game.scenes.table_scene import TableScene
from game.ui.actions import SHARED, Action


def scene_type(game: str) -> type[TableScene[Any, Any]]:
    scene: type[TableScene[Any, Any]] = import_module(f"game.{game}.scene").SCENE
    return scene


def open_table(occasion: Occasion) -> None:
    stack = occasion.app.stack
    stack.clear()
    stack.push(scene_type(occasion.company.match.setup.game)(occasion))


def all_actions() -> list[Action]:
    return [*SHARED, *(action for game in GAMES for action in scene_type(game).own_actions)]
