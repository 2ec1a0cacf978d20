"""Finds out how fast a screen reader talks, for those that do not report when a line ends."""

from collections.abc import Sequence
from functools import partial

from game.interaction.picker import Choice
from game.narration.beat import spoken_length
from game.storage.settings import allowed_values
from game.ui.app import App
from game.ui.menu import Menu

# Speeds in letters a second, for a player who would rather choose one than be timed.
SPEEDS = {"slow": 13, "normal": 18, "fast": 26, "faster": 38, "fastest": 55}
# The time that a person takes to press a key after the line ends.
_REACTION_SECONDS = 0.3


class ReaderSpeedMenu(Menu):
    def __init__(self, app: App, index: int = 0) -> None:
        super().__init__(app, index)
        self._sample_began: float | None = None

    def title(self) -> str:
        return self.words("settings-reader_speed")

    def text(self) -> str:
        return self.words("settings-speed-text", speed=self.app.settings.reader_speed)

    def choices(self) -> Sequence[Choice]:
        words = self.words
        return [
            Choice(words("settings-speed-listen"), self._listen, hint=words("settings-speed-how")),
            *(
                Choice(words(f"settings-speed-{name}"), partial(self._set, speed))
                for name, speed in SPEEDS.items()
            ),
        ]

    def scrolled(self, step: int) -> None:
        self._sample_began = None
        super().scrolled(step)

    def _listen(self) -> None:
        now, sample = self.app.announcer.clock(), self.words("settings-speed-sample")
        began, self._sample_began = self._sample_began, None
        if began is None:
            self._sample_began = now
            self.reply(sample)
            return
        speed = round(spoken_length(sample) / max(now - began - _REACTION_SECONDS, 0.01))
        if speed in allowed_values("reader_speed"):
            self._set(speed)
        else:
            self.changed(self.words("settings-speed-unlikely"))

    def _set(self, speed: int) -> None:
        self.app.change(reader_speed=speed)
        self.done(self.words("settings-speed-set", speed=speed))

    def done(self, news: str) -> None:
        self.app.stack.pop(lambda: self.app.stack.top.reply(news))
