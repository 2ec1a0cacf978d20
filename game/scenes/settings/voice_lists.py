"""The lists of voices and of rates. Each item is spoken in its own voice or at its own rate."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar

from game.audio.cue import Cue, Place
from game.interaction.picker import Choice
from game.narration.beat import Beat
from game.speech.line import Caller
from game.ui.app import App
from game.ui.menu import Menu

_RATES = (50, 60, 70, 80, 90, 100, 120, 140, 170, 200, 250)


class _PreviewList(Menu):
    """A list of a speech setting's values, which tries each out as the focus reaches it."""

    setting: ClassVar[str]
    # The field of the speech's `VoiceChoice` that the setting goes to.
    field: ClassVar[str]

    def __init__(self, app: App, then: Callable[[], None] | None = None) -> None:
        """`then` is called to speak once the player has chosen a value."""
        super().__init__(app)
        self._then = then
        self._stored = getattr(app.settings, self.setting)
        self._values = self.values()
        self._focus_on(self._stored)

    @abstractmethod
    def values(self) -> dict[Any, str]:
        """Returns the setting's values, each with its label."""

    def title(self) -> str:
        return self.words(f"settings-{self.setting}")

    def choices(self) -> Sequence[Choice]:
        return [Choice(label, partial(self._keep, each)) for each, label in self._values.items()]

    def scrolled(self, step: int) -> None:
        cue = self.picker.move(step, self.app.settings.wrap_menus)
        self._try(list(self._values)[self.picker.index or 0])
        self.say_item(cue)

    def say_item(self, cue: Cue) -> None:
        self.reply(self.picker.line(self.words), cue)

    def leave(self) -> None:
        self._try(getattr(self.app.settings, self.setting))

    def _focus_on(self, value: object) -> None:
        self.picker.index = list(self._values).index(value) if value in self._values else 0

    def _try(self, value: Any) -> None:
        speech = self.app.speech
        speech.choose(speech.choice._replace(**{self.field: value}))

    def _keep(self, value: object) -> None:
        self.app.change(**{self.setting: value})
        self.app.stack.pop(self._then)


class VoiceList(_PreviewList):
    setting, field = "voice", "name"

    def values(self) -> dict[Any, str]:
        names = self.app.speech.voices()
        self._is_complete = names is not None
        if names is None:
            names = [self._stored] if self._stored else []
        return {"": self.words("settings-usual-voice"), **{name: name for name in names}}

    def text(self) -> str:
        return "" if self._is_complete else self.words("settings-finding-voices")

    def update(self) -> bool:
        if self._is_complete or self.app.speech.voices() is None:
            return False
        focused, self._values = list(self._values)[self.picker.index or 0], self.values()
        self._focus_on(focused)
        self.refresh()
        found = self.words("settings-voices-found", count=len(self._values) - 1)
        self.app.announcer.narrate(Beat(found, resumes=False))
        return True


class RateList(_PreviewList):
    setting, field = "voice_rate", "rate"

    def values(self) -> dict[Any, str]:
        rates = sorted({*_RATES, self._stored})
        return {rate: self.words("settings-percent", percent=rate) for rate in rates}

    def say_item(self, cue: Cue) -> None:
        """Says the item. A screen reader keeps its own rate, so with one a seat's voice says it."""
        voice, line = self.app.speech.traits(), self.picker.line(self.words)
        caller = Caller(0, Place(0), ("",)) if voice and voice.is_screen_reader else None
        self.app.announcer.answer(Beat(line, [cue], caller=caller))
