"""What every game's table shares: whose input this is, where its answer may go, and Enter."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Generic

from pygame import FRect

from game.audio.cue import Cue
from game.engine.view import V
from game.locales.words import sentences
from game.scenes import table_frame, table_history, table_menus, table_opening
from game.scenes.learning import review
from game.scenes.learning.hints import Hints
from game.scenes.occasion import Occasion
from game.scenes.plan import Plan
from game.scenes.rules_page import open_rules
from game.table.coach import Coach
from game.table.local_referee import LocalReferee
from game.table.narrator import N
from game.table.perspective import Perspective
from game.table.sitting import Company
from game.table.table import Table
from game.telling.beat import Beat
from game.ui import actions
from game.ui.actions import Action, Commands, moving_commands
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.picker import Choice, Picker
from game.ui.scene import Scene


class TableScene(Scene, Generic[V, N]):
    narrator_type: type[N]
    table_type: type[Table[V, N]] = Table
    referee_type: type[LocalReferee[V]] = LocalReferee
    # None in a game with nothing to decide.
    coach_type: type[Coach[V]] | None = None
    own_actions: ClassVar[Sequence[Action]] = ()
    # The presets that the first set-up asks about, if it should ask.
    first_question: ClassVar[Sequence[str]] = ()

    def __init__(self, occasion: Occasion) -> None:
        app = occasion.app
        super().__init__(app)
        self.occasion, occasion.scene = occasion, self
        self.company: Company[V] = occasion.company
        self.table = self.table_type(
            occasion.referee(),
            self.narrator_type,
            app.words,
            app.announcer,
            self._open_turn,
            partial(app.key, actions.CHOOSE),
            occasion.obstacle,
        )
        # Lists opened over the table, by the seat that opened each. The match waits for them.
        self.pickers: dict[int | None, Picker] = {}
        self._hints = Hints(self)
        self._unheard: list[Beat] = []
        self._ending_offered = False
        self.set_up()

    # What each game fills in.

    def set_up(self) -> None:
        """Make whatever state the game's own keys need."""

    def turn_opened(self, seat: int) -> None:
        """Get ready for a person's turn."""

    def prompt(self, seat: int) -> Beat:
        """What to ask a person whose turn it is. It is asked again on coming back from a menu."""
        raise NotImplementedError

    def point_to(self, seat: int, move: str) -> None:
        """Put the seat's focus on a move that it has been advised, without making it."""

    def choose(self) -> None:
        """Enter, at the acting seat's open turn."""
        raise NotImplementedError

    def move_focus(self, step: int) -> None:
        raise NotImplementedError

    def own_commands(self) -> Commands:
        raise NotImplementedError

    def draw_board(self, canvas: Canvas, area: FRect) -> None:
        raise NotImplementedError

    @classmethod
    def readings(cls, view: V, narrator: N) -> dict[Action, str]:
        """What the game's keys say of a position under review."""
        raise NotImplementedError

    @classmethod
    def draw_position(cls, canvas: Canvas, area: FRect, view: V, narrator: N) -> FRect:
        """A position under review. Returns the room left for buttons."""
        raise NotImplementedError

    @classmethod
    def extra_starts(cls, app: App, plan: Plan, start: Callable[[Plan], None]) -> list[Choice]:
        """Other ways to begin from the set-up."""
        return []

    # Who is acting.

    @property
    def seat(self) -> int | None:
        """The mouse belongs to whoever has the screen, and the keyboard to whoever listens."""
        channels = self.table.channels
        return channels.eyes if self.app.pointing else channels.keyboard

    @property
    def perspective(self) -> Perspective[V, N]:
        return self.table.perspectives[self.seat]

    @property
    def view(self) -> V:
        return self.perspective.view

    @property
    def narrator(self) -> N:
        return self.perspective.narrator

    @property
    def on_screen(self) -> Perspective[V, N]:
        return self.table.perspectives[self.table.channels.eyes]

    @property
    def may_move(self) -> bool:
        return self.seat is not None and self.table.open_turn == self.seat

    @property
    def screen_may_move(self) -> bool:
        return self.table.open_turn is not None and self.table.open_turn == self.table.channels.eyes

    def reply(self, text: str, *cues: Cue) -> None:
        self.reply_to(self.seat, text, *cues)

    def reply_to(self, seat: int | None, text: str, *cues: Cue) -> None:
        """An answer goes only to the channels that the seat holds."""
        channels = self.table.channels
        caption = text if seat == channels.eyes else ""
        if seat == channels.ears:
            self.app.announcer.answer(Beat(text, cues, caption))
        else:  # Where the answer would have been a sound alone, something must still be shown.
            self.app.announcer.answer(Beat(caption=caption or self.where_i_am()))

    def refuse(self, reason: str) -> None:
        self.reply(reason, Cue("refused"))

    def claim_turn(self) -> bool:
        """For a click or a letter that names a move: True if it may be made, or else say why."""
        if self.app.pointing:  # A click cannot be a stray Enter, so it need not wait for the cue.
            self.table.open_now(self.seat)
        if not self.may_move:
            self.refuse(self.why_not_now())
        return self.may_move

    def why_not_now(self) -> str:
        table, enter = self.table, self.app.key(actions.CHOOSE)
        if not table.started:
            return self.words("table-press-to-start", key=enter)
        if table.channels.awaited is not None:
            return table.awaited_line()
        if (picker := self.pickers.get(self.seat)) and not self.may_move:
            return picker.introduction(self.words)
        if table.paused:
            turn = self.narrator.whose_turn(self.view, table.next_turn)
            return sentences(
                turn * (table.next_turn is not None), self.words("table-go-on", key=enter)
            )
        return self.occasion.obstacle() or self.narrator.whose_turn(self.view)

    def play(self, move: str) -> None:
        self.pickers.pop(self.seat, None)
        if self.occasion.allows(move):
            self.table.play(move)

    def open_picker(self, picker: Picker) -> None:
        self.pickers[self.seat] = picker
        if self.seat == self.table.channels.ears:
            self._unheard += self.app.announcer.set_aside()
        cue = picker.current.cue if picker.current else None
        self.reply(picker.introduction(self.words), cue or Cue("opening"))

    def close_picker(self) -> None:
        self.pickers.pop(self.seat, None)
        self.reply(self.where_i_am(), Cue("closing"))

    def confirm(self, question: str, then: Callable[[], None]) -> None:
        yes, no = self.words("menu-yes"), self.words("menu-no")
        self.open_picker(Picker([Choice(yes, then), Choice(no, self.close_picker)], title=question))

    def where_i_am(self) -> str:
        if picker := self.pickers.get(self.seat):
            return picker.introduction(self.words)
        if self.seat is None or not self.may_move:
            return self.why_not_now()
        return self.occasion.prompt(self.prompt(self.seat)).text

    # The scene.

    def enter(self) -> None:
        table_opening.open_play(self)

    def returned(self) -> None:
        back = "" if self.view.winners else self.words("table-back")
        self.reply(sentences(back, self.where_i_am()), Cue("closing"))

    def leave(self) -> None:
        self.app.speech.muted = False
        self._hints.cancel()
        self.table.referee.close()

    def commands(self) -> Commands:
        usual: Commands = {
            actions.CHOOSE: self._enter_pressed,
            **moving_commands(self.scrolled),
            **self.own_commands(),
            actions.HINT: self._hints.ask,
            **table_history.commands(self),
            actions.REVIEW: partial(review.open_review, self),
            actions.RULES: partial(open_rules, self.app, self.company.match.setup),
            actions.SKIP: self._skip,
            actions.BACK: self._escape,
        }
        return self.occasion.commands(usual)

    def perform(self, action: Action) -> None:
        """For a button that stands for a key."""
        self.commands()[action]()

    def key_hints(self) -> list[Action]:
        if self.seat in self.pickers:
            return [actions.NEXT, actions.CHOOSE, actions.BACK]
        during = [actions.SCORES, actions.SINCE_MY_TURN if self.may_move else actions.SKIP]
        if self.coach_type and self.may_move:
            during.append(actions.HINT)
        elif self.table.paused and review.deals_at(self):
            during.append(actions.REVIEW)
        return [actions.NEXT, actions.CHOOSE, *self.own_commands(), *during, actions.BACK]

    def task(self) -> str:
        return self.occasion.obstacle()

    def caption_action(self) -> Callable[[], None] | None:
        """Not beside a player by ear, whose line a click would cut."""
        table = self.table
        is_telling = self.app.announcer.busy and not (table.waits_for_a_person or self.pickers)
        return (
            self.move_on
            if is_telling and table.channels.ears in (table.channels.eyes, None)
            else None
        )

    def scrolled(self, step: int) -> None:
        if picker := self.pickers.get(self.seat):
            cue = picker.move(step)
            self.reply(picker.line(self.words), cue)
        else:
            self.move_focus(step)

    def audio_changed(self) -> None:
        if self.table.audio_changed():
            self.pickers.clear()
            self._unheard.clear()
            self.app.stack.forget_unheard()

    def update(self) -> bool:
        self.table.one_line_prompt = self.app.settings.braille
        channels = self.table.channels
        for seat in self.pickers.keys() - {channels.ears, channels.eyes}:
            del self.pickers[seat]  # Its owner has handed over, and could never close it.
            self._unheard.clear()
        if self._unheard and not self.pickers:
            self.app.announcer.take_up(self._unheard)
            self._unheard = []
        changed = self.occasion.tell_news()
        if self.app.stack.top is not self:  # The news was that this table is no more.
            return True
        changed |= self._hints.update()
        changed |= not self.pickers and self.table.update(self.app.announcer.must_yield)
        if self.occasion.update():
            return True
        if self.table.finished and not self._ending_offered and not self.pickers:
            self._ending_offered = True
            self.app.stack.push(table_menus.Ending(self), interrupt=False)
            return True
        return changed

    def update_covered(self) -> bool:
        return self.occasion.tell_news()

    def is_working(self) -> bool:
        idle = self.table.waits_for_a_person or self.table.finished or bool(self.pickers)
        bot_is_awaited = self.table.referee.is_working and not (idle or self.app.announcer.busy)
        return bot_is_awaited or self._hints.is_working or self.occasion.is_working

    def draw(self, canvas: Canvas, area: FRect) -> None:
        area = table_frame.draw_header(self, canvas, area)
        self.draw_board(canvas, self.occasion.draw(canvas, area))

    def draw_controls(self, canvas: Canvas, area: FRect) -> bool:
        return table_frame.draw_controls(self, canvas, area)

    def _open_turn(self, seat: int) -> Beat:
        self.turn_opened(seat)
        return self.occasion.prompt(self.prompt(seat))

    def _enter_pressed(self) -> None:
        if picker := self.pickers.get(self.seat):
            picker.activate(picker.index or 0)
        elif self.may_move:
            self.choose()
        elif self.table.open_turn is None:
            self.move_on()
        else:
            self.refuse(self.why_not_now())

    def move_on(self) -> None:
        if self.table.finished and self._ending_offered:
            self.app.stack.push(table_menus.Ending(self))
            return
        if not self.table.channels.may_confirm(self.app.pointing):
            self.refuse(self.why_not_now())
            return
        spoken = self.app.announcer.last_spoken
        self.table.move_on()
        if self.app.announcer.last_spoken is spoken:
            self.reply("", Cue("skip"))

    def _skip(self) -> None:
        table = self.table
        if table.finished or (table.waits_for_a_person and not table.paused):
            self.reply(self.where_i_am(), Cue("edge"))
        else:
            self.pickers.pop(self.seat, None)
            self.reply("", Cue("skip"))
            table.hurry()

    def _escape(self) -> None:
        if self.seat in self.pickers:
            self.close_picker()
        else:
            self.open_menu()

    def open_menu(self) -> None:
        self.app.stack.push(table_menus.TableMenu(self))
