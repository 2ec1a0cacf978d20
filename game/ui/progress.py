"""Shows the progress of long work with a sound and a bar, and lets the player cancel it."""

from collections.abc import Callable, Sequence
from typing import Protocol

from pygame import FRect

from game.audio.cue import WIDEST, Cue
from game.interaction import actions
from game.interaction.actions import Commands, moving_commands
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import centred, cut_top
from game.ui.menu import draw_heading
from game.ui.page import Page

_TICK_SECONDS = 1.0
_TICKS_BETWEEN_FIGURES = 5
_OCTAVE = 12


class Work(Protocol):
    @property
    def share_done(self) -> float: ...
    @property
    def is_done(self) -> bool: ...
    def cancel(self) -> None: ...


class Progress(Page):
    """A page that waits for work, then closes and calls `then`.

    Its tick moves from left to right, and rises an octave, as the work goes on.
    """

    def __init__(self, app: App, title: str, work: Work, then: Callable[[], None]) -> None:
        super().__init__(app)
        self._title = title
        self._work = work
        self._then = then
        self._ticks = self._drawn_percent = 0
        self._next_tick = app.announcer.clock() + _TICK_SECONDS

    def enter(self) -> None:
        self.greet(self.words("progress-begins", key=self.app.key(actions.BACK)), self._tick())

    def leave(self) -> None:
        if not self._work.is_done:
            self._work.cancel()

    def commands(self) -> Commands:
        return {
            **moving_commands(lambda _: self._say_share()),
            actions.CHOOSE: self._say_share,
            actions.BACK: self.app.stack.pop,
        }

    def key_hints(self) -> list[actions.Action]:
        return [actions.BACK]

    def task(self) -> str:
        return self.words("progress-share", percent=self._percent)

    def update(self) -> bool:
        if self._work.is_done:
            self.app.stack.pop(self._then)
            return True
        if (now := self.app.announcer.clock()) >= self._next_tick:
            self._ticks, self._next_tick = self._ticks + 1, now + _TICK_SECONDS
            is_due = self._ticks % _TICKS_BETWEEN_FIGURES == 0 and not self.app.announcer.busy
            self.reply(self.task() if is_due else "", self._tick())
        return self._percent != self._drawn_percent

    def is_working(self) -> bool:
        return True

    def draw(self, canvas: Canvas, area: FRect) -> None:
        percent = self._drawn_percent = self._percent
        area = draw_heading(self, canvas, area, self._title, "", self.app.stack.pop)
        bar, figure = cut_top(centred(area, area.w, 70 + canvas.line(34)), 50, 20)
        canvas.panel(bar, canvas.theme.panel, canvas.theme.ink, width=3)
        if percent:
            filled = bar.inflate(-12, -12)
            filled.w *= percent / 100
            canvas.panel(filled, canvas.theme.accent, radius=6)
        canvas.text(self.words("progress-shown", percent=percent), figure, 34, bold=True)

    @property
    def _percent(self) -> int:
        return int(100 * self._work.share_done)

    def _say_share(self) -> None:
        self.reply(self.task(), self._tick())

    def _tick(self) -> Cue:
        share = self._work.share_done
        return Cue("working", WIDEST * (2 * share - 1), semitones=round(_OCTAVE * share))


class _Steps:
    def __init__(self, steps: Sequence[Callable[[], object]]) -> None:
        self._steps = steps
        self._taken = 0

    @property
    def share_done(self) -> float:
        return self._taken / len(self._steps)

    @property
    def is_done(self) -> bool:
        return self._taken == len(self._steps)

    def take_one(self) -> None:
        self._steps[self._taken]()
        self._taken += 1

    def cancel(self) -> None:
        """Does nothing, since no step is taken once the page has closed."""


class StepByStep(Progress):
    """A progress page for work on the window's thread. It takes one step in each update."""

    def __init__(
        self, app: App, title: str, steps: Sequence[Callable[[], object]], then: Callable[[], None]
    ) -> None:
        self._steps = _Steps(steps)
        super().__init__(app, title, self._steps, then)

    def update(self) -> bool:
        self._steps.take_one()
        return super().update()
