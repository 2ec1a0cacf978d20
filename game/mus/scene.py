"""Mus's keys and clicks."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.audio.cue import Cue, row_azimuth
from game.engine.cards import Card, Cards
from game.locales.cards import CardNames
from game.locales.words import sentences
from game.mus import keys
from game.mus.coach import MusCoach
from game.mus.drawing import Marks, draw_table
from game.mus.events import Signed
from game.mus.hands import in_order, rank_of
from game.mus.narration import MusNarrator
from game.mus.referee import AUTO_SIGNS, MusReferee
from game.mus.sorteo_page import SorteoPage
from game.mus.turns import AmountTurn, DiscardTurn, Turn, WordTurn
from game.mus.view import MusView
from game.scenes.plan import Plan
from game.scenes.table_scene import TableScene
from game.table.narrator import row_cues
from game.telling.beat import Beat
from game.ui import actions
from game.ui.actions import Action, Commands
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.picker import Choice, Picker, step_within


class MusScene(TableScene[MusView, MusNarrator]):
    narrator_type = MusNarrator
    coach_type = MusCoach
    referee_type = MusReferee
    own_actions = keys.ALL
    first_question = ("ocho", "cuatro")
    turn: Turn

    @classmethod
    def extra_starts(cls, app: App, plan: Plan, start: Callable[[Plan], None]) -> list[Choice]:
        def draw_lots() -> None:
            app.stack.push(SorteoPage(app, plan, start))

        return [Choice(app.words("mus-sorteo"), draw_lots, hint=app.words("mus-sorteo-hint"))]

    @classmethod
    def readings(cls, view: MusView, narrator: MusNarrator) -> dict[Action, str]:
        return {keys.STAKES: narrator.stakes(view), keys.HAND: narrator.every_hand(view)}

    @classmethod
    def draw_position(
        cls, canvas: Canvas, area: FRect, view: MusView, narrator: MusNarrator
    ) -> FRect:
        return draw_table(canvas, area, view, narrator, Marks(None, set(), None)).controls

    def set_up(self) -> None:
        # Where each seat is in its own hand.
        self.focus: dict[int | None, int] = {}

    def turn_opened(self, seat: int) -> None:
        discarding = self.table.perspectives[seat].view.phase == "descarte"
        self.turn = (DiscardTurn if discarding else WordTurn)(self, seat)

    def prompt(self, seat: int) -> Beat:
        turn = self.turn
        # With open hands nobody is "you", so the one to speak is called by name.
        call = "" if turn.narrator.you == seat else turn.narrator.whose_turn(turn.view)
        return Beat(sentences(call, turn.question()), [Cue("turn")])

    def point_to(self, seat: int, move: str) -> None:
        self.turn.advised = move

    def own_commands(self) -> Commands:
        return {
            **{letter: partial(self._letter, letter) for letter in keys.LETTERS},
            keys.SIGNS: self._list_signs,
            keys.STAKES: lambda: self.reply(self.narrator.stakes(self.view)),
            keys.HAND: self._read_hand,
            keys.VERY_CARDS: self._read_very_cards,
            keys.HOLDING: lambda: self.reply(self.narrator.holding(self.view)),
            **{key: partial(self._go_to_card, key.number - 1) for key in keys.CARDS},
        }

    def commands(self) -> Commands:
        in_field = self._field.field_commands() if self._field else {}
        return in_field | super().commands() | in_field  # Looked at first, and winning.

    def key_hints(self) -> list[Action]:
        if self._field:
            return [actions.CHOOSE, *self._field.field_commands()]
        idle = {*keys.LETTERS} - {*(self.turn.letters() if self.may_move else ())}
        idle |= set() if self.view.has_signs else {keys.SIGNS}
        return [action for action in super().key_hints() if action not in idle]

    def takes_key(self, key: str) -> bool:
        return self._field is not None and self._field.takes_key(key)

    def move_focus(self, step: int) -> None:
        (self.turn.move_focus if self.may_move else self.move_in_hand)(step)

    def choose(self) -> None:
        self.turn.choose()

    def update(self) -> bool:
        for seat in self.table.people:
            self.table.referee.wish(seat, frozenset([AUTO_SIGNS] * self.app.settings.auto_signs))
        return super().update()

    def draw_board(self, canvas: Canvas, area: FRect) -> None:
        seat, perspective = self.table.channels.eyes, self.on_screen
        turn = self.turn if self.screen_may_move else None
        marks = Marks(None, set(), self._click_card)
        if isinstance(turn, DiscardTurn):
            marks = Marks(turn.focused, turn.marked, self._click_card)
        places = draw_table(canvas, area, perspective.view, perspective.narrator, marks)
        if seat is not None and self._signs_for(seat):
            label = self.words("mus-signs-button")
            canvas.button(label, places.under_plate, self._list_signs, size=20)
        if not self.draw_controls(canvas, places.controls) and turn:
            turn.draw(canvas, places.controls)

    def move_in_hand(self, step: int) -> None:
        self._go_to_card(*step_within(self.focus.get(self.seat, 0), step, len(self.view.hand)))

    def card_line(self, seat: int | None) -> str:
        hand, index = self._hand(seat), self.focus[seat]
        label = self.narrator.hand_words.rank(rank_of(hand[index], self.view.setup))
        turn = self.turn if seat == self.table.open_turn else None
        if isinstance(turn, DiscardTurn) and hand[index] in turn.marked:
            label = self.words.phrase("mus-card-marked", card=label)
        return self.words("table-card-in-row", label=label, index=index + 1, count=len(hand))

    @property
    def _field(self) -> AmountTurn | None:
        in_use = self.may_move and self.seat not in self.pickers
        return self.turn if in_use and isinstance(self.turn, AmountTurn) else None

    def _letter(self, letter: Action) -> None:
        if not self.claim_turn():
            return
        if act := self.turn.letters().get(letter):
            self.pickers.pop(self.seat, None)
            act()
        else:
            self.refuse(sentences(self.words("mus-not-now"), self.where_i_am()))

    def _hand(self, seat: int | None) -> Cards:
        view = self.table.perspectives[seat].view
        return in_order(view.hand, view.setup)

    def _go_to_card(self, index: int, at_edge: bool = False) -> None:
        held = len(self.view.hand)
        if not 0 <= index < held:
            self.refuse(self.narrator.hand(self.view))
            return
        self.focus[self.seat] = index
        cue = Cue(
            "edge" if at_edge else "card",
            row_azimuth(index, held),
            card=self._hand(self.seat)[index],
        )
        self.reply(self.card_line(self.seat), cue)

    def _click_card(self, card: Card) -> None:
        self.table.open_now(self.seat)
        self._go_to_card(self._hand(self.seat).index(card))
        if self.may_move and isinstance(self.turn, DiscardTurn):
            self._letter(keys.MARK)

    def _read_hand(self) -> None:
        self.reply(self.narrator.hand(self.view), *row_cues("card", self._hand(self.seat)))

    def _read_very_cards(self) -> None:
        hand, seat = self._hand(self.seat), self.seat
        if not hand or seat is None:
            self._read_hand()
            return
        listed = CardNames(self.words, "spanish").listing(hand)
        line = self.words("table-hand", cards=listed, **self.narrator.who(seat))
        self.reply(line, *row_cues("card", hand))

    def _list_signs(self) -> None:
        seat, view = self.seat, self.view
        if seat is not None and (signs := self._signs_for(seat)):
            name = self.narrator.sign_name
            choices = [Choice(name(s), partial(self._sign, s), cue=Cue(f"sign-{s}")) for s in signs]
            self.open_picker(Picker(choices, title=self.words("mus-which-sign")))
            return
        has_none = seat is not None and view.may_sign(seat) and not view.signs_of(seat)
        why = "off" if not view.has_signs else "none" if has_none else "later"
        self.refuse(self.words("mus-no-signs", why=why))

    def _sign(self, sign: str) -> None:
        seat = self.seat
        self.pickers.pop(seat, None)
        if seat is None or sign not in self._signs_for(seat):
            self.refuse(self.words("mus-no-signs", why="later"))
            return
        if self.occasion.allows(sign):
            mine = Signed(seat, seat, sign)
            self.table.answered.append(mine)  # So that it is not told again.
            self.table.referee.aside(seat, sign)
            beat = self.narrator.signed(mine)
            self.reply(beat.text, *beat.cues)

    def _signs_for(self, seat: int) -> list[str]:
        """Those true both of the hand that the player has heard and of the one the rules are at."""
        told, now = self.table.perspectives[seat].view, self.company.match.view(seat)
        same_hand = (told.hand_number, told.hand) == (now.hand_number, now.hand)
        return [sign for sign in told.signs_of(seat) if same_hand and sign in now.signs_of(seat)]


SCENE = MusScene
