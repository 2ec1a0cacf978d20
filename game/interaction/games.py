"""Defines the record by which a game plugs in. docs/architecture.md says how to write one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from game.engine.registry import GAMES, Game, find
from game.interaction.actions import SHARED, Action
from game.locales.languages import FOLDER, TOPIC_FOLDERS

if TYPE_CHECKING:  # The main menu needs none of these.
    from game.art.picture import Picture
    from game.interaction.controls import Controls
    from game.interaction.lessons.script import Lesson
    from game.table.coach import Coach
    from game.table.local_referee import LocalReferee
    from game.table.narrator import Narrator


class TableParts(NamedTuple):
    """The parts of a game that a person needs in order to play it, with or without a window."""

    narrator: "type[Narrator[Any]]"
    controls: "type[Controls[Any, Any]]"
    referee: "type[LocalReferee[Any]]"
    lessons: "Sequence[Lesson]" = ()
    # A game with nothing to decide has no coach.
    coach: "type[Coach[Any]] | None" = None
    # Whether the seats talk so much that the first table offers to give each its own voice.
    is_talkative: bool = False


@dataclass(frozen=True, kw_only=True)
class GameUI(Game):
    """All that the program knows of a game. Each function imports what it returns."""

    table: Callable[[], TableParts]
    # Returns its picture in the list of games.
    picture: "Callable[[], Picture] | None" = None
    # A `TableScene` with drawing of the game's own, if it has any. That class cannot be named
    # from below the window's layer.
    scene: Callable[[], type] | None = None
    # Returns the names of the messages that its code builds from parts, such as `mus-sign-31`.
    # `game_messages.messages_of` adds those that the shared pages ask of every game.
    messages: Callable[[], Iterable[str]] = tuple
    # The folders of the kit's messages that it uses, which are loaded with its own.
    shared_topics: Sequence[str] = ()
    actions: Sequence[Action] = ()
    # The presets that a player is asked to choose between before their first match, if any.
    first_question: Sequence[str] = ()
    # Whether its bots play by their temper, which the set-up then offers.
    has_tempers: bool = False
    # For "Learn the sounds": the names of its own cues, in groups.
    cues: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # The folder that holds its messages, with one folder in it for each language.
    locales: Path = FOLDER


def register(game: GameUI) -> None:
    GAMES[game.rulebook.game] = game
    TOPIC_FOLDERS[game.rulebook.game] = game.locales


def ui_of(name: str) -> GameUI:
    game = find(name)
    assert isinstance(game, GameUI)
    return game


def all_actions() -> list[Action]:
    return [*SHARED, *(action for name in GAMES for action in ui_of(name).actions)]
