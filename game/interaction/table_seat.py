"""Connects one seat's controls to the table, and sends its answers only to its own channels."""

from collections.abc import Callable, Sequence
from typing import Any

from game.audio.cue import Cue
from game.engine.events import Event, Secret
from game.interaction import actions
from game.interaction.actions import Action
from game.interaction.adviser import Adviser
from game.interaction.controls import Controls
from game.interaction.modes.mode import Mode
from game.interaction.open_pickers import OpenPickers
from game.interaction.picker import Choice, Picker, first_harmless
from game.locales.words import Words, sentences
from game.narration.beat import Beat
from game.storage.settings import Settings
from game.table.narrator import Narrator
from game.table.phase import Phase
from game.table.table import Table

_TIMES_TO_LEARN = 3


class TableSeat:
    """The `SeatPort` that a game's controls are given."""

    def __init__(
        self,
        seat: int | None,
        table: Table[Any, Any],
        mode: Mode,
        pickers: OpenPickers,
        controls: type[Controls[Any, Any]],
    ) -> None:
        self.seat = seat
        self.perspective = table.perspectives[seat]
        self.narrator: Narrator[Any] = self.perspective.narrator
        self._table = table
        self._mode = mode
        self._context = mode.context
        self._words: Words = self.narrator.words
        self._pickers = pickers
        self.adviser = Adviser(self)
        # Words the seat's last hint, in the language that is now in use.
        self.last_hint: Callable[[], str] | None = None
        self.controls = controls(self)

    @property
    def view(self) -> Any:
        return self.perspective.view

    @property
    def latest_view(self) -> Any:
        return self.view if self.seat is None else self._mode.seated.match.view(self.seat)

    @property
    def told(self) -> Sequence[Event]:
        return self.perspective.told

    @property
    def settings(self) -> Settings:
        return self._context.settings

    @property
    def confirms_cards(self) -> bool:
        return self._mode.confirms_cards(self.seat)

    @property
    def may_move(self) -> bool:
        return self.seat is not None and self._table.open_turn == self.seat

    @property
    def open_decision(self) -> int | None:
        return self.perspective.moves_told if self.may_move else None

    @property
    def picker(self) -> Picker | None:
        return self._pickers.get(self.seat)

    def key(self, action: Action) -> str:
        return self._context.key(action)

    def prompt(self) -> Beat:
        return self._mode.prompt(self.controls.prompt())

    def has_learnt(self, instruction: str) -> bool:
        name = "" if self.seat is None else self.narrator.seats[self.seat].name
        heard = self._context.instructions_heard
        heard[name, instruction] += 1
        return self.narrator.is_brisk and heard[name, instruction] > _TIMES_TO_LEARN

    def where_i_am(self) -> str:
        if self.picker:
            return self.picker.introduction(self._words)
        return self.prompt().text if self.may_move else self.why_not_now()

    def why_not_now(self) -> str:
        is_under_way = self._table.phase not in (Phase.NOT_STARTED, Phase.WAITING_FOR_HAND_OVER)
        if self.picker and is_under_way and not self.may_move:
            return self.picker.introduction(self._words)
        return self.what_is_awaited()

    def what_is_awaited(self) -> str:
        table, words, enter = self._table, self._words, self.key(actions.CHOOSE)
        if table.phase is Phase.NOT_STARTED:
            return words("table-press-to-start", key=enter)
        if table.phase is Phase.WAITING_FOR_HAND_OVER:
            return table.hand_over_line()
        if table.phase is Phase.WAITING_FOR_ENTER:
            turn = self.narrator.whose_turn(self.view, table.next_turn)
            return sentences(turn * (table.next_turn is not None), words("table-go-on", key=enter))
        return self._mode.obstacle() or self.narrator.whose_turn(self.view)

    def reply(self, text: str, *cues: Cue) -> None:
        """Answers an action, on only those channels that the seat holds."""
        channels, announcer = self._table.channels, self._context.announcer
        self._context.note_change()
        self._table.reactions.drop()  # The player has moved on.
        caption = text if self.seat == channels.eyes else ""
        if self.seat == channels.ears:
            announcer.answer(Beat(text, cues, caption))
        else:  # The seat hears nothing, so an answer that is only a sound needs a caption.
            announcer.answer(Beat(caption=caption or self.where_i_am()))

    def refuse(self, reason: str) -> None:
        self.reply(reason, Cue("refused"))

    def reach_for_turn(self) -> bool:
        if self._context.pointing:  # A click cannot be a stray Enter, so need not wait for the cue.
            self._table.open_now(self.seat)
        return self.may_move

    def claim_turn(self) -> bool:
        if not self.reach_for_turn():
            self.refuse(self.why_not_now())
        return self.may_move

    def play(self, move: str) -> None:
        self.drop_picker()
        if self._mode.allows(self, move):
            self._table.reactions.drop()
            self._table.play(move)

    def aside(self, aside: str, answered: Secret) -> bool:
        if is_allowed := self._mode.allows(self, aside):
            self._table.aside(aside, answered)
        return is_allowed

    @property
    def allows_talk(self) -> bool:
        return self._table.referee.allows_talk

    def say_aloud(self, aside: str) -> None:
        assert self.seat is not None
        self.drop_picker()
        self._table.say_aloud(self.seat, aside)

    def open(self, make: Callable[[], Picker | None]) -> None:
        picker, moment = make(), (self.open_decision, self.view.is_over)
        assert picker is not None
        picker.remake = lambda: (
            make() if (self.open_decision, self.view.is_over) == moment else None
        )
        self._pickers.open(self.seat, picker)
        cue = picker.current.cue if picker.current else None
        self.reply(picker.introduction(self._words), cue or Cue("opening"))

    def confirm(
        self,
        question: Callable[[], str],
        then: Callable[[], None],
        about: tuple[str, ...] = (),
        is_grave: bool = False,
    ) -> None:
        def make() -> Picker:
            yes = Choice(self._words("menu-yes"), then, about=about, is_grave=is_grave)
            choices = [yes, Choice(self._words("menu-no"), self.close)]
            return Picker(choices, first_harmless(choices), question())

        self.open(make)

    def close(self) -> None:
        self.drop_picker()
        self.reply(self.where_i_am(), Cue("closing"))

    def drop_picker(self) -> None:
        self._pickers.pop(self.seat, None)

    def move_focus(self, step: int) -> None:
        if picker := self.picker:
            cue = picker.move(step, self.settings.wrap_menus)
            self.reply(picker.line(self._words), cue)
        else:
            self.controls.move_focus(step)
