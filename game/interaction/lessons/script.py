"""What a lesson is made of. Each game writes its own in `lessons.py`."""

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
    """One idea. Its words are the message `GAME-lesson-NAME`."""

    name: str


@dataclass(frozen=True)
class Press(Tell):
    """An idea, and the key that shows it."""

    action: Action

    def button(self, words: Words) -> str:
        return words("lesson-next-card") if self.action == NEXT else self.action.label(words)


@dataclass(frozen=True)
class Make(Tell):
    """An idea, and the move that uses it. `-keys` says how, and `-wrong` why no other will do."""

    move: str


@dataclass(frozen=True)
class Aside(Make):
    """The same, for what takes no turn."""


@dataclass(frozen=True)
class Other:
    """Another seat's move."""

    move: str


Step = Tell | Other


def others(moves: str) -> list[Other]:
    return [Other(move) for move in moves.split()]


def dealt(*hands: str) -> str:
    """The cards that deal these hands, one at a time."""
    return " ".join(card for each in zip(*map(str.split, hands), strict=True) for card in each)


def deck(*runs: str) -> list[str]:
    """A whole shuffle that starts with these runs of cards."""
    top = " ".join(runs).split()
    return [*top, *(str(card) for card in DECK if str(card) not in top)]


@dataclass(frozen=True)
class Chapter:
    """Part of one deal."""

    name: str
    chance: Sequence[object]
    steps: Sequence[Step]
    # Moves that have been made when the learner sits down.
    lead_up: str = ""
    options: Mapping[str, int] = field(default_factory=dict)
    # The first event that belongs to a later chapter, if the deal should not be told to its end.
    until: Callable[[Event], bool] = lambda event: False


@dataclass(frozen=True)
class Lesson:
    game: str
    preset: str
    chapters: Sequence[Chapter]
    # From a narrator and a view: as little as a learner needs on sitting down in mid-deal.
    setting: Callable[[Any, Any], str]
    # Whether the table's own prompt follows the lesson's, as it must where it names the focus.
    keeps_prompt: bool = False
    # If not, it is offered only in a language whose set-up starts on its preset.
    is_for_all: bool = True

    @property
    def name(self) -> str:
        return f"{self.game}-{self.preset}"

    def title(self, words: Words) -> str:
        return words(f"{self.game}-lesson-title-{self.preset}")

    def chapter_name(self, words: Words, number: int) -> str:
        return words.phrase(f"{self.game}-lesson-chapter-{self.chapters[number].name}")
