"""One screenful of the program. The scene on top of the stack gets the keys."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import FRect

from game.audio.cue import Cue
from game.telling.beat import Beat
from game.ui.actions import Action, Commands
from game.ui.canvas import Canvas

if TYPE_CHECKING:
    from game.ui.app import App


class Scene:
    # Whether letters are text here, rather than keys.
    takes_text = False

    def __init__(self, app: "App") -> None:
        self.app = app
        self.words = app.words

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

    def draw(self, canvas: Canvas, area: FRect) -> None:
        raise NotImplementedError

    def greet(self, text: str, *cues: Cue) -> None:
        """Speak after any notice that is waiting, but never again once a key has cut it."""
        self.app.announcer.narrate(Beat(text, cues, resumes=False))

    def reply(self, text: str, *cues: Cue) -> None:
        self.app.announcer.answer(Beat(text, cues))
