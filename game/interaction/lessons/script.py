"""The steps and chapters from which each game writes its lessons, in its `lessons.py`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.engine.cards import DECK
from game.engine.events import Event
from game.interaction.actions import NEXT, Action
from game.locales.words import Words

LEARNER = 0


@dataclass(frozen=True)
class Tell:
    """A step that explains one idea, with the message `GAME-lesson-NAME`."""

    name: str


@dataclass(frozen=True)
class Press(Tell):
    """A step that explains an idea and asks the learner to press a key."""

    action: Action

    def button(self, words: Words) -> str:
        return words("lesson-next-card") if self.action == NEXT else self.action.label(words)


@dataclass(frozen=True)
class Make(Tell):
    """A step that explains an idea and asks the learner to make a move.

    The message that ends in `-keys` says how to make it, and the one in `-wrong` why no other move
    will do.
    """

    move: str


@dataclass(frozen=True)
class Aside(Make):
    """A `Make` step for something that takes no turn, such as a seña."""


@dataclass(frozen=True)
class Other:
    """A step in which another seat moves."""

    move: str


Step = Tell | Other


def others(moves: str) -> list[Other]:
    return [Other(move) for move in moves.split()]


def dealt(*hands: str) -> str:
    """Returns the cards in the order that deals these hands, one card at a time."""
    return " ".join(card for each in zip(*map(str.split, hands), strict=True) for card in each)


def deck(*runs: str, pieces: Sequence[object] = DECK) -> list[str]:
    """Returns a whole shuffle that starts with these runs of cards, or of other pieces."""
    top = " ".join(runs).split()
    return [*top, *(str(card) for card in pieces if str(card) not in top)]


@dataclass(frozen=True)
class Chapter:
    """A section of a lesson. It covers one deal or a part of one."""

    name: str
    chance: Sequence[object]
    steps: Sequence[Step]
    # Moves that have been made when the learner sits down.
    lead_up: str = ""
    options: Mapping[str, int] = field(default_factory=dict)
    # Picks out the first event of a later chapter, if the deal should not be told to its end.
    until: Callable[[Event], bool] = lambda event: False
    # How many play, if that is not the usual number.
    players: int = 0


@dataclass(frozen=True)
class Lesson:
    game: str
    preset: str
    chapters: Sequence[Chapter]
    # Takes a narrator and a view, and returns the little that a learner needs to start in mid-deal.
    setting: Callable[[Any, Any], str]
    # Whether the table's own prompt follows the lesson's. It must if it says what has the focus.
    keeps_prompt: bool = False
    # If false, the lesson is offered only in languages whose usual preset is this one.
    is_for_all: bool = True

    @property
    def name(self) -> str:
        return f"{self.game}-{self.preset}"

    def title(self, words: Words) -> str:
        return words(f"{self.game}-lesson-title-{self.preset}")

    def chapter_name(self, words: Words, number: int) -> str:
        return words.phrase(f"{self.game}-lesson-chapter-{self.chapters[number].name}")
