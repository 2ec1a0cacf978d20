"""What the stack and the loop ask of a screenful of the program. The top one gets the keys."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from pygame import FRect

from game.audio.cue import Cue
from game.interaction.actions import BACK, CHOOSE, HELP, MOVING, Action, Commands
from game.interaction.context import Context
from game.interaction.picker import Picker
from game.narration.beat import Beat
from game.ui.canvas import Canvas


class Scene(ABC):
    # Whether letters are text here, rather than keys.
    takes_text = False
    # Those that keep their key, though it is a letter with which an item of the list begins.
    before_letters: tuple[Action, ...] = (*MOVING, CHOOSE, BACK, HELP)

    def __init__(self, context: Context) -> None:
        self.words = context.words
        self._announcer = context.announcer

    def enter(self) -> None:
        """Say where the player now is."""

    def returned(self) -> None:
        """The scene above has closed, with nothing else to say."""
        self.enter()

    def leave(self) -> None:
        pass

    def commands(self) -> Commands:
        return {}

    def key_hints(self) -> list[Action]:
        """The actions that F1 names at this moment."""
        return list(self.commands())

    def takes_key(self, key: str) -> bool:
        """A first look at a key, before the commands. True if it was used."""
        return False

    def open_list(self) -> Picker | None:
        """The list that `scrolled` moves through, in which a first letter jumps."""
        return None

    def typed(self, text: str) -> None:
        pass

    def scrolled(self, step: int) -> None:
        pass

    def caption_action(self) -> Callable[[], None] | None:
        """What a click on the caption does, if anything."""
        return None

    def task(self) -> str:
        """What F1 says before the keys."""
        return ""

    def audio_changed(self) -> None:
        """Called for every scene on the stack."""

    def update(self) -> bool:
        """True if anything changed."""
        return False

    def update_covered(self) -> bool:
        """The same, under another scene, for what other computers do meanwhile."""
        return False

    def is_working(self) -> bool:
        """Whether `update` has more to do that no clock foretells."""
        return False

    def is_animating(self) -> bool:
        return False

    @abstractmethod
    def draw(self, canvas: Canvas, area: FRect) -> None: ...

    def greet(self, text: str, *cues: Cue) -> None:
        """Speak after any notice that is waiting, but never again once a key has cut it."""
        self._announcer.narrate(Beat(text, cues, resumes=False))

    def reply(self, text: str, *cues: Cue) -> None:
        self._announcer.answer(Beat(text, cues))
