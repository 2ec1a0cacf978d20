"""What every game's table shares: whose input this is, where its answer may go, and Enter."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Generic

from pygame import FRect

import game
from game.audio.cue import Cue
from game.engine.view import V
from game.locales.words import sentences
from game.scenes import table_menus, table_review
from game.scenes.plan import Plan
from game.storage.saves import Save
from game.table.narrator import N
from game.table.perspective import Perspective
from game.table.sitting import Sitting
from game.table.table import Table
from game.telling.beat import Beat
from game.ui import actions
from game.ui.actions import Action, Commands, moving_commands
from game.ui.app import App
from game.ui.canvas import LEFT, Canvas
from game.ui.layout import centred, cut_bottom, cut_right, cut_top
from game.ui.picker import Choice, Picker
from game.ui.scene import Scene


class TableScene(Scene, Generic[V, N]):
    table_type: type[Table[V, N]]
    own_actions: ClassVar[Sequence[Action]] = ()
    # The presets that the first set-up asks about, if it should ask.
    first_question: ClassVar[Sequence[str]] = ()

    def __init__(
        self, app: App, sitting: Sitting[V], save: Save | None = None, start: bool = False
    ) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.keeper = app.saves.keeper(save)
        enter_key = partial(app.key, actions.CHOOSE)
        self.table = self.table_type(
            sitting, app.words, app.announcer, self.keeper, self._open_turn, enter_key
        )
        # Lists opened over the table, by the seat that opened each. The match waits for them.
        self.pickers: dict[int | None, Picker] = {}
        self._unheard: list[Beat] = []
        self._resuming = save is not None
        self._start_at_once = start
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
        """An answer goes only to the channels that the acting seat holds."""
        channels = self.table.channels
        caption = text if self.seat == channels.eyes else ""
        if self.seat == channels.ears:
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
        return self.narrator.whose_turn(self.view)

    def play(self, move: str) -> None:
        self.pickers.pop(self.seat, None)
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
        return (
            self.prompt(self.seat).text
            if self.seat is not None and self.may_move
            else self.why_not_now()
        )

    # The scene.

    def enter(self) -> None:
        table, words = self.table, self.words
        headphones = words("table-headphones") if table.channels.need_headphones else ""
        if by_mouse := table.channels.mouse_only:
            names = self.on_screen.narrator.names(by_mouse)
            headphones = sentences(
                words("table-by-mouse", names=names, count=len(by_mouse)), headphones
            )
        if self._resuming:
            table.resume(self._situation)
            return
        start = self._start_at_once and not headphones
        ask = "" if start else words("table-press-to-start", key=self.app.key(actions.CHOOSE))

        def opening(seat: int | None) -> Beat:
            introduction = table.perspectives[seat].narrator.introduction()
            line = sentences(self.title(), introduction, headphones, ask)
            return Beat(line, [Cue("opening")], resumes=False)

        self.app.announcer.narrate(table.to_each_channel(opening))
        if start:
            table.start()

    def returned(self) -> None:
        self.reply(sentences(self.words("table-back"), self.where_i_am()), Cue("closing"))

    def leave(self) -> None:
        self.app.speech.muted = False
        self.table.close()

    def title(self) -> str:
        return table_review.title(self.words, self.sitting.match.setup)

    def commands(self) -> Commands:
        return {
            actions.CHOOSE: self._enter_pressed,
            **moving_commands(self.scrolled),
            **self.own_commands(),
            **table_review.commands(self),
            actions.SKIP: self._skip,
            actions.SAVE_AS: lambda: table_menus.ask_for_save_name(self),
            actions.BACK: self._escape,
        }

    def key_hints(self) -> list[Action]:
        if self.seat in self.pickers:
            return [actions.NEXT, actions.CHOOSE, actions.BACK]
        during = [actions.SCORES, actions.SINCE_MY_TURN if self.may_move else actions.SKIP]
        return [actions.NEXT, actions.CHOOSE, *self.own_commands(), *during, actions.BACK]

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
        changed = not self.pickers and self.table.update()
        if self.table.finished and not self._ending_offered and not self.pickers:
            self._ending_offered = True
            self.app.stack.push(table_menus.Ending(self), interrupt=False)
            return True
        return changed

    def is_working(self) -> bool:
        idle = self.table.waits_for_a_person or self.table.finished or bool(self.pickers)
        return not idle and not self.app.announcer.busy

    def play_again(self) -> None:
        setup = self.sitting.match.setup
        match = game.start(
            setup.game,
            players=setup.players,
            preset=setup.preset,
            options=dict(setup.options),
            first=(setup.first + 1) % setup.players,
        )
        sitting = Sitting(match, self.sitting.seats, self.sitting.open_hands)
        self.app.stack.clear()
        self.app.stack.push(type(self)(self.app, sitting, start=True))

    def draw(self, canvas: Canvas, area: FRect) -> None:
        header, area = cut_top(area, 14 + canvas.line(20))
        button, header = cut_right(header, 60 + 60 * canvas.text_scale)
        canvas.text(
            self.title().rstrip("."), header, 22, canvas.theme.accent, bold=True, align=LEFT
        )
        canvas.button(self.words("table-menu-button"), button, self._open_menu, size=20)
        self.draw_board(canvas, area)

    def draw_controls(self, canvas: Canvas, area: FRect) -> bool:
        """Draws an open list, or the button that the table is waiting for. True if it did."""
        table, words = self.table, self.words
        if picker := self.pickers.get(table.channels.eyes):
            cancel, area = cut_bottom(area, min(canvas.line(18) + 10, area.h / 5), 6)
            picker.draw(canvas, area, canvas.line(20) + 26, 19)
            canvas.button(words("menu-cancel"), cancel, self.close_picker, size=18)
            return True
        if not table.started:
            label = words("table-start-button")
        elif table.channels.awaited is not None and table.channels.may_confirm(by_mouse=True):
            label = words(
                "table-ready-button", name=self.on_screen.narrator.name(table.channels.awaited)
            )
        elif table.paused or table.finished:
            label = words("table-go-on-button")
        else:
            return False
        rect = centred(area, area.w, canvas.line(26) + 40)
        canvas.button(label, rect, self._move_on, focused=True, size=26)
        return True

    def _situation(self, seat: int | None) -> Beat:
        perspective = self.table.perspectives[seat]
        return Beat(sentences(self.title(), perspective.narrator.situation(perspective.view)))

    def _open_turn(self, seat: int) -> Beat:
        self.turn_opened(seat)
        return self.prompt(seat)

    def _enter_pressed(self) -> None:
        if picker := self.pickers.get(self.seat):
            picker.activate(picker.index or 0)
        elif self.may_move:
            self.choose()
        elif self.table.open_turn is None:
            self._move_on()
        else:
            self.refuse(self.why_not_now())

    def _move_on(self) -> None:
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
            self._open_menu()

    def _open_menu(self) -> None:
        self.app.stack.push(table_menus.TableMenu(self))
