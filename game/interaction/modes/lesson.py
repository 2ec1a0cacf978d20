"""Teaches one chapter of a lesson at the real table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.audio.cue import Cue
from game.engine import registry
from game.engine.moves import is_same_move
from game.interaction import actions, bookmarks
from game.interaction.actions import Action, Commands
from game.interaction.bookmarks import Bookmark
from game.interaction.context import Context
from game.interaction.games import ui_of
from game.interaction.lessons.script import LEARNER, Aside, Lesson, Make, Press, Tell
from game.interaction.lessons.scripted_referee import NoSaver, ScriptedReferee
from game.interaction.modes.mode import RESUME, START, ControlledSeat, Mode
from game.interaction.offer import Item, Offer, State
from game.locales.words import sentences
from game.narration.beat import Beat, worded
from game.narration.history import Wording
from game.table.perspective import Perspective
from game.table.plan import Plan
from game.table.seated import SeatedMatch

# After this many wrong tries at one step, another try takes the step for the learner.
_MOST_MISSES = 2


class LessonMode(Mode):
    seated: SeatedMatch[Any]
    leave_label = "lesson-leave"
    offers_seat_voices = False
    tells_in_full = True

    def __init__(
        self, context: Context, lesson: Lesson, mark: Bookmark, ended: Callable[[], None]
    ) -> None:
        self._chapter = chapter = lesson.chapters[mark.chapter]
        usual = Plan.usual(lesson.game, lesson.preset)
        usual = usual.with_players(chapter.players or len(usual.seats), usual.seats[-1])
        match = registry.start(
            lesson.game,
            players=len(usual.seats),
            preset=lesson.preset,
            options=chapter.options,
            seed=0,
            chance=chapter.chance,
        )
        seated = replace(usual.seated_match(context.words, context.settings.name), match=match)
        super().__init__(context, seated, RESUME if mark.step or chapter.lead_up else START)
        self._lesson = lesson
        self._mark = mark
        self._ended = ended
        # The step that the learner has been given, and has not taken yet.
        self._given: Tell | None = None
        self._misses = 0
        # The name of the last step given, which stays on the screen.
        self._on_screen = ""

    def referee(self) -> ScriptedReferee[Any]:
        rules = self.parts.referee(self.seated, NoSaver(), self.context.announcer.transcript)
        self._script = ScriptedReferee(rules, self._chapter, self._mark.step)
        return self._script

    def title(self) -> str:
        lesson, words = self._lesson, self.words
        return words(
            "lesson-heading",
            lesson=lesson.title(words),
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

    def allows(self, port: ControlledSeat, move: str) -> bool:
        step = self._given
        if isinstance(step, Make) and is_same_move(step.move, move):
            self._given = None
            if isinstance(step, Aside):
                self._let_it_be_read()
            return True
        if port.may_move:
            port.controls.turn_opened()  # Forget what was marked or typed.
        self._missed(port)
        return False

    def prompt(self, asked: Beat) -> Beat:
        self._give()
        heard = self.context.announcer.last_spoken.text  # It may have named the focus just now.
        is_needed = self._lesson.keeps_prompt and not (heard and asked.text.endswith(heard))
        return replace(asked, text=sentences(self._instruction(), asked.text * is_needed))

    def commands(self, port: ControlledSeat, usual: Commands) -> Commands:
        step = self._given
        if step is None:
            return usual
        usual[actions.HINT] = lambda: port.reply(self._instruction())
        if isinstance(step, Press):
            asks = [*port.controls.commands(), *actions.MOVING, actions.SCORES]
            usual |= {each: partial(self._pressed, port, step, each, usual[each]) for each in asks}
        if not port.may_move and not self.session.pickers:
            usual[actions.CHOOSE] = partial(self._enter_pressed, port, step)
        return usual

    @property
    def is_working(self) -> bool:
        return self._is_at_rest and (self._given is None or self._owed_key is not None)

    def update(self) -> bool:
        if not self.is_working:
            return False
        if action := self._owed_key:
            self.session.perform(action, LEARNER)
        elif self._script.step is None:
            bookmarks.keep(self.context, self._lesson, Bookmark(self._mark.chapter + 1))
            self._ended()
        else:
            self._give()
            self.context.announcer.narrate(
                worded(lambda: Beat(self._instruction(), [Cue("hand-over")]))
            )
        return True

    def offer(self, port: ControlledSeat, usual: Offer) -> Offer:
        step, buttons = self._given, []
        if step and not isinstance(step, Make):
            action, label = actions.CHOOSE, self.words("table-go-on-button")
            if isinstance(step, Press):
                action, label = step.action, step.button(self.words)
            act = partial(self.session.perform, action, port.seat)
            buttons.append(Item("lesson", label, act, State.FOCUSED))
        text = self._text(self._on_screen) if self._on_screen else self.title()
        return replace(usual, lesson=text, lesson_buttons=buttons)

    @property
    def _is_at_rest(self) -> bool:
        """Whether the table has nothing more to say until the lesson moves on."""
        table = self.session.table
        quiet = table.all_told and not table.phase.is_stopped and not self.context.announcer.busy
        return quiet and self._script.turn is None and not self.session.pickers

    @property
    def _owed_key(self) -> Action | None:
        """The key to press for the learner, once they have heard that it will be."""
        step = self._given
        return step.action if isinstance(step, Press) and self._misses > _MOST_MISSES else None

    def _give(self) -> None:
        step = self._script.step
        if isinstance(step, Tell) and step is not self._given:
            self._given, self._misses, self._on_screen = step, 0, step.name
            word = partial(self._wording, step.name)
            self.session.table.perspectives[LEARNER].history.add(word(), word)
            bookmarks.keep(self.context, self._lesson, self._mark._replace(step=self._script.place))

    def _wording(self, name: str) -> Wording:
        return Wording(text := self._text(name), text)

    def _text(self, name: str) -> str:
        context, lesson = self.context, self._lesson
        facts: dict[str, object] = {
            f"key_{action.name.replace('-', '_')}": context.key(action)
            for action in (*actions.SHARED, *ui_of(lesson.game).actions)
        }
        facts |= {f"seat_{index}": seat.name for index, seat in enumerate(self.seated.seats)}
        return self.words(f"{lesson.game}-lesson-{name}", preset=lesson.preset, **facts)

    def _how(self) -> str:
        """Returns which keys take the step. Whoever uses the mouse has a button instead."""
        step, context = self._given, self.context
        if step is None or context.pointing:
            return ""
        if isinstance(step, Make):
            return self._text(f"{step.name}-keys")
        if isinstance(step, Press):
            return self.words("lesson-press", key=context.key(step.action))
        return self.words("table-go-on", key=context.key(actions.CHOOSE))

    def _instruction(self) -> str:
        return sentences(self._text(self._given.name), self._how()) if self._given else ""

    def _missed(self, port: ControlledSeat) -> None:
        """Corrects a wrong try, or after several takes the step, so that nobody is left stuck."""
        if action := self._owed_key:
            self.session.perform(action, port.seat)
            return
        step = self._given
        self._misses += 1
        if self._misses <= _MOST_MISSES or not isinstance(step, Press | Make):
            port.refuse(self._correction())
            return
        self.context.announcer.set_aside()
        port.reply(self.words("lesson-done-for-you"))
        if isinstance(step, Make):
            self.session.table.close_turn()
            self._take_step()

    def _correction(self) -> str:
        step = self._given
        if isinstance(step, Make):
            return sentences(self._text(f"{step.name}-wrong"), self._how())
        return sentences(self.words("lesson-not-yet"), self._instruction())

    def _enter_pressed(self, port: ControlledSeat, step: Tell) -> None:
        if isinstance(step, Press | Aside):
            self._missed(port)
        else:
            self.context.announcer.set_aside()
            self._take_step()
            port.reply("", Cue("choose"))

    def _pressed(
        self, port: ControlledSeat, step: Press, action: Action, answer: Callable[[], None]
    ) -> None:
        self.context.announcer.set_aside()
        answer()
        announcer = self.context.announcer
        if action == step.action:
            self._take_step()
            self._let_it_be_read()
        elif not self.context.pointing and announcer.last_spoken.text != self._instruction():
            line = partial(self._other_key, step)
            if announcer.pace.step_by_step:
                port.reply(sentences(announcer.last_spoken.text, line()))
            else:
                announcer.narrate(worded(lambda: Beat(line(), resumes=False)))

    def _other_key(self, step: Press) -> str:
        return self.words("lesson-other-key", key=self.context.key(step.action))

    def _let_it_be_read(self) -> None:
        """Waits for Enter at the step pace, or the next idea would overwrite a braille line."""
        if self.context.announcer.pace.step_by_step:
            self.session.table.pause()

    def _take_step(self) -> None:
        self._given = None
        self._script.take_step()
