"""Steps through a deal or a match that has been played, forwards and back."""

from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.audio.cue import Cue
from game.locales.words import sentences
from game.table.review import Frame, Retelling
from game.ui import actions
from game.ui.actions import Action, Commands, moving_commands
from game.ui.canvas import LEFT, Canvas
from game.ui.layout import centred, cut_right, cut_top, rows
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.scenes.table_scene import TableScene


class Walkthrough(Scene):
    def __init__(self, table: "TableScene[Any, Any]", span: range, before: int = 0) -> None:
        """`before` is the place, among the events, of a move to start just short of."""
        super().__init__(table.app)
        self._game = type(table)
        self._telling = Retelling(table.company, span, table.narrator_type, self.words)
        self._index = self._telling.frame_before(before) if before else self._telling.reach(0)

    def enter(self) -> None:
        app, beat = self.app, self._frame.beat
        how = self.words(
            "review-how", next=app.key(actions.NEXT), previous=app.key(actions.PREVIOUS)
        )
        self.greet(sentences("" if app.pointing else how, beat.text), Cue("opening"))

    def commands(self) -> Commands:
        view, narrator = self._frame.view, self._telling.narrator
        readings = {**self._game.readings(view, narrator), actions.SCORES: narrator.scores(view)}
        return {
            **moving_commands(self.scrolled),
            actions.CHOOSE: self._read_on,
            **{action: partial(self.reply, line) for action, line in readings.items()},
            actions.BACK: self.app.stack.pop,
        }

    def key_hints(self) -> list[Action]:
        return [action for action in self.commands() if action != actions.CHOOSE]

    def scrolled(self, step: int) -> None:
        before, self._index = self._index, self._telling.reach(self._index + step)
        self.app.announcer.drop_line()  # And with it, the cues of the move before.
        if self._index != before:
            self.reply(self._frame.beat.text, *self._frame.beat.cues)
            return
        end = self.words("table-history-start" if step < 0 else "table-history-end")
        self.reply(sentences(end, self._frame.beat.text), Cue("edge"))

    def draw(self, canvas: Canvas, area: FRect) -> None:
        words = self.words
        header, area = cut_top(area, 14 + canvas.line(20))
        button, header = cut_right(header, 60 + 60 * canvas.text_scale)
        canvas.button(words("menu-back"), button, self.app.stack.pop, size=20)
        canvas.text(words("review-title"), header, 22, canvas.theme.accent, bold=True, align=LEFT)
        room = self._game.draw_position(canvas, area, self._frame.view, self._telling.narrator)
        onward, back = rows(centred(room, room.w, 2 * canvas.line(22) + 70), 2, 6)
        canvas.button(
            words("review-next"), onward, partial(self.scrolled, 1), focused=True, repeats=True
        )
        canvas.button(words("review-previous"), back, partial(self.scrolled, -1), repeats=True)

    @property
    def _frame(self) -> Frame[Any]:
        return self._telling.frames[self._index]

    def _read_on(self) -> None:
        if self._telling.reach(self._index + 1) == self._index:
            self.app.stack.pop()
        else:
            self.scrolled(1)
