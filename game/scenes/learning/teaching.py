"""One chapter of a lesson, taught at the real table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

import game
from game.audio.cue import Cue
from game.engine.moves import is_same_move
from game.locales.words import sentences
from game.scenes.learning import progress
from game.scenes.learning.progress import Bookmark
from game.scenes.learning.script import LEARNER, Aside, Lesson, Make, Press, Tell
from game.scenes.learning.scripted_referee import NoKeeper, ScriptedReferee
from game.scenes.occasion import RESUME, START, Occasion
from game.scenes.plan import Plan
from game.table.perspective import Perspective
from game.table.sitting import Sitting
from game.telling.beat import Beat
from game.ui import actions
from game.ui.actions import Action, Commands
from game.ui.app import App
from game.ui.canvas import LEFT, Canvas
from game.ui.layout import centred, cut_right, cut_top

# After this many wrong tries at one step, the next is taken for the learner.
_PATIENCE = 2


class Teaching(Occasion):
    company: Sitting[Any]
    leave_label = "lesson-leave"

    def __init__(self, app: App, lesson: Lesson, mark: Bookmark, ended: Callable[[], None]) -> None:
        self._chapter = chapter = lesson.chapters[mark.chapter]
        usual = Plan.usual(lesson.game, lesson.preset)
        match = game.start(
            lesson.game,
            players=len(usual.seats),
            preset=lesson.preset,
            options=chapter.options,
            seed=0,
            chance=chapter.chance,
        )
        sitting = replace(usual.sitting(app.words, app.settings.name), match=match)
        super().__init__(app, sitting, RESUME if mark.step or chapter.lead_up else START)
        self._lesson = lesson
        self._mark = mark
        self._ended = ended
        # The step that the learner has been given, and has not taken yet.
        self._given: Tell | None = None
        self._misses = 0
        # The name of the last step given, which stays on the screen.
        self._on_screen = ""

    def referee(self) -> ScriptedReferee[Any]:
        rules = self.scene.referee_type(self.company, NoKeeper(), self.app.announcer.transcript)
        self._script = ScriptedReferee(rules, self._chapter, self._mark.step)
        return self._script

    def title(self) -> str:
        lesson, words = self._lesson, self.words
        return words(
            "lesson-heading",
            lesson=words(f"lesson-{lesson.name}"),
            number=self._mark.chapter + 1,
            count=len(lesson.chapters),
            chapter=lesson.chapter_name(words, self._mark.chapter),
        )

    def heading(self) -> str:
        return self.title()

    def situation(self, perspective: Perspective[Any, Any]) -> str:
        return self._lesson.setting(perspective.narrator, perspective.view)

    def obstacle(self) -> str:
        return self._instruction()

    def on_leaving(self) -> str:
        return self.words("lesson-kept")

    def allows(self, move: str) -> bool:
        step = self._given
        if isinstance(step, Make) and is_same_move(step.move, move):
            self._given = None
            if isinstance(step, Aside):
                self._let_it_be_read()
            return True
        if self.scene.may_move:
            self.scene.turn_opened(LEARNER)  # Forget what was marked or typed.
        self._missed()
        return False

    def prompt(self, asked: Beat) -> Beat:
        self._give()
        return replace(
            asked, text=sentences(self._instruction(), asked.text * self._lesson.keeps_prompt)
        )

    def commands(self, usual: Commands) -> Commands:
        step, scene = self._given, self.scene
        if step is None:
            return usual
        usual[actions.HINT] = lambda: scene.reply(self._instruction())
        if isinstance(step, Press):
            asks = [*scene.own_commands(), *actions.MOVING, actions.SCORES]
            usual |= {each: partial(self._pressed, step, each, usual[each]) for each in asks}
        if not scene.may_move and not scene.pickers:
            usual[actions.CHOOSE] = partial(self._enter_pressed, step)
        return usual

    @property
    def is_working(self) -> bool:
        return self._is_at_rest and self._given is None

    def update(self) -> bool:
        if not self.is_working:
            return False
        if self._script.step is None:
            progress.keep(self.app, self._lesson, Bookmark(self._mark.chapter + 1))
            self._ended()
        else:
            self._give()
            self.app.announcer.narrate(Beat(self._instruction(), [Cue("hand-over")]))
        return True

    def draw(self, canvas: Canvas, area: FRect) -> FRect:
        step, theme = self._given, canvas.theme
        panel, area = cut_top(area, min(3 * canvas.line(20) + 12, area.h * 0.15))
        canvas.panel(panel, theme.paper, theme.accent, width=4)
        room = panel.inflate(-24, -10)
        if step and not isinstance(step, Make):
            button, room = cut_right(room, 220)
            action, label = actions.CHOOSE, self.words("table-go-on-button")
            if isinstance(step, Press):
                action, label = step.action, step.button(self.words)
            act = partial(self.scene.perform, action)
            canvas.button(label, centred(button, button.w, 66), act, focused=True, size=20)
        text = self._text(self._on_screen) if self._on_screen else self.title()
        canvas.text(text, room, 20, theme.dark_ink, align=LEFT)
        return area

    @property
    def _is_at_rest(self) -> bool:
        """Whether the table has nothing more to say until the lesson moves on."""
        table = self.scene.table
        quiet = table.all_told and not table.paused and not self.app.announcer.busy
        return quiet and self._script.turn is None and not self.scene.pickers

    def _give(self) -> None:
        step = self._script.step
        if isinstance(step, Tell) and step is not self._given:
            self._given, self._misses, self._on_screen = step, 0, step.name
            history = self.scene.table.perspectives[LEARNER].history
            history.add(self._text(step.name), partial(self._text, step.name))
            progress.keep(self.app, self._lesson, self._mark._replace(step=self._script.place))

    def _text(self, name: str) -> str:
        app, scene = self.app, self.scene
        facts: dict[str, object] = {
            f"key_{action.name.replace('-', '_')}": app.key(action)
            for action in (*actions.SHARED, *scene.own_actions)
        }
        facts |= {f"seat_{index}": seat.name for index, seat in enumerate(self.company.seats)}
        lesson = self._lesson
        return self.words(f"lesson-{lesson.game}-{name}", preset=lesson.preset, **facts)

    def _how(self) -> str:
        """Whoever uses the mouse has a button in sight instead."""
        step, app = self._given, self.app
        if step is None or app.pointing:
            return ""
        if isinstance(step, Make):
            return self._text(f"{step.name}-keys")
        if isinstance(step, Press):
            return self.words("lesson-press", key=app.key(step.action))
        return self.words("table-go-on", key=app.key(actions.CHOOSE))

    def _instruction(self) -> str:
        return sentences(self._text(self._given.name), self._how()) if self._given else ""

    def _missed(self) -> None:
        """Nobody is left stuck: a chord or a card that cannot be found is no end to a lesson."""
        step, scene = self._given, self.scene
        self._misses += 1
        if self._misses <= _PATIENCE or not isinstance(step, Press | Make):
            scene.refuse(self._correction())
            return
        announcer, done = self.app.announcer, self.words("lesson-done-for-you")
        if isinstance(step, Press):
            self.scene.perform(step.action)
            scene.reply(sentences(done, announcer.last_spoken.text))
        else:
            announcer.set_aside()
            scene.reply(done)
            scene.table.open_turn = None
            self._take_step()

    def _correction(self) -> str:
        step = self._given
        if isinstance(step, Make):
            return sentences(self._text(f"{step.name}-wrong"), self._how())
        return sentences(self.words("lesson-not-yet"), self._instruction())

    def _enter_pressed(self, step: Tell) -> None:
        if isinstance(step, Press | Aside):
            self._missed()
        else:
            self.app.announcer.set_aside()
            self._take_step()
            self.scene.reply("", Cue("choose"))

    def _pressed(self, step: Press, action: Action, answer: Callable[[], None]) -> None:
        self.app.announcer.set_aside()
        answer()
        announcer = self.app.announcer
        if action == step.action:
            self._take_step()
            self._let_it_be_read()
        elif not self.app.pointing and announcer.last_spoken.text != self._instruction():
            line = self.words("lesson-other-key", key=self.app.key(step.action))
            if announcer.pace.step_by_step:
                self.scene.reply(sentences(announcer.last_spoken.text, line))
            else:
                announcer.narrate(Beat(line, resumes=False))

    def _let_it_be_read(self) -> None:
        """On a braille display the next idea would overwrite the answer."""
        self.scene.table.paused = self.app.announcer.pace.step_by_step

    def _take_step(self) -> None:
        self._given = None
        self._script.take_step()
