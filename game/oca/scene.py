"""The Oca's keys and clicks."""

from functools import partial

from pygame import FRect

from game.audio.cue import Cue
from game.engine.view import put
from game.oca import keys
from game.oca.board import board
from game.oca.drawing import Moment, draw_game
from game.oca.events import Rolled, Walked
from game.oca.narration import RATTLE_SECONDS, STEP_SECONDS, OcaNarrator, square_cue, step_cue
from game.oca.table import OcaTable
from game.oca.view import OcaView
from game.scenes.table_scene import TableScene
from game.telling.beat import Beat
from game.ui.actions import Action, Commands
from game.ui.canvas import Canvas
from game.ui.layout import centred
from game.ui.picker import Choice, Picker, step_within

_TUMBLE = (3, 6, 2, 5, 1, 4)


class OcaScene(TableScene[OcaView, OcaNarrator]):
    narrator_type = OcaNarrator
    table_type = OcaTable
    table: OcaTable
    own_actions = keys.ALL

    @classmethod
    def readings(cls, view: OcaView, narrator: OcaNarrator) -> dict[Action, str]:
        return {keys.EVERYONE: narrator.everyone(view), keys.MY_SQUARE: narrator.my_square(view)}

    @classmethod
    def draw_position(
        cls, canvas: Canvas, area: FRect, view: OcaView, narrator: OcaNarrator
    ) -> FRect:
        moment = Moment(view.scores, view.last_roll.face if view.last_roll else 1)
        return draw_game(canvas, area, view, narrator, moment, None, None)

    def set_up(self) -> None:
        # The squares in the list that is open, if it is a walk.
        self._walked: list[int] = []

    def own_commands(self) -> Commands:
        return {
            keys.EVERYONE: self._read_everyone,
            keys.MY_SQUARE: lambda: self.reply(self.narrator.my_square(self.view), self._my_cue()),
            keys.AHEAD: lambda: self.reply(self.narrator.ahead(self.view)),
            **{key: partial(self._read_roll, key.number) for key in keys.ROLLS},
            keys.WALK: partial(self._walk, only_special=False),
            keys.WALK_SPECIAL: partial(self._walk, only_special=True),
        }

    def prompt(self, seat: int) -> Beat:
        perspective = self.table.perspectives[seat]
        again = int(perspective.view.rolls_again)
        return Beat(
            self.words("oca-prompt", again=again, **perspective.narrator.who(seat)), [Cue("turn")]
        )

    def choose(self) -> None:
        self.play("roll")

    def move_focus(self, step: int) -> None:
        self._walk(only_special=False, step=step)

    def update(self) -> bool:
        changed = super().update()
        if self.table.offer_due and not self.app.announcer.busy:
            self._offer_quick_telling()
            return True
        return changed

    def is_animating(self) -> bool:
        return self._moment() != self._moment(settled=True)

    def draw_board(self, canvas: Canvas, area: FRect) -> None:
        picker, perspective = self.pickers.get(self.table.channels.eyes), self.on_screen
        focus = self._walked[picker.index or 0] if picker and self._walked else None
        controls = draw_game(
            canvas,
            area,
            perspective.view,
            perspective.narrator,
            self._moment(),
            focus,
            self._read_square,
        )
        if not self.draw_controls(canvas, controls):
            button = centred(controls, controls.w, canvas.line(28) + 44)
            canvas.button(
                self.words("oca-roll-button"),
                button,
                self._click_roll,
                focused=self.screen_may_move,
                size=28,
            )

    def _moment(self, settled: bool = False) -> Moment:
        """The tokens and the die as the sound now has them, which is behind the view."""
        view, announcer = self.on_screen.view, self.app.announcer
        squares, face = view.scores, view.last_roll.face if view.last_roll else 1
        if settled or announcer.pace.is_instant:
            return Moment(squares, face)
        elapsed = (announcer.clock() - self.table.passage_began) / announcer.pace.stretch
        match self.table.passage:
            case [Walked(seat, path)]:
                squares = put(squares, seat, path[min(int(elapsed / STEP_SECONDS), len(path) - 1)])
            case [Rolled()] if elapsed < RATTLE_SECONDS:
                tumbling = self.app.settings.animations
                face = _TUMBLE[int(elapsed / RATTLE_SECONDS * len(_TUMBLE))] if tumbling else 0
                return Moment(squares, face, rolling=True)
        return Moment(squares, face)

    def _click_roll(self) -> None:
        if self.claim_turn():
            self.choose()

    def _my_cue(self) -> Cue:
        return step_cue(self.narrator.front, self.view.scores[self.narrator.front])

    def _cue_of(self, number: int) -> Cue:
        square = board(self.view.setup)[number]
        return square_cue(square) if square.is_special else step_cue(self.narrator.front, number)

    def _read_everyone(self) -> None:
        seats = self.view.setup.round_from(self.narrator.front)
        cues = [
            step_cue(seat, self.view.scores[seat], n * STEP_SECONDS) for n, seat in enumerate(seats)
        ]
        self.reply(self.narrator.everyone(self.view), *cues)

    def _read_roll(self, face: int) -> None:
        line, square = self.narrator.roll_would(self.view, face)
        self.reply(line, self._cue_of(square))

    def _read_square(self, number: int) -> None:
        self.reply(self.narrator.describe(self.view, number), self._cue_of(number))

    def _walk(self, only_special: bool, step: int = 0) -> None:
        """From my square, or from wherever a walk has already got to."""
        view, picker = self.view, self.pickers.get(self.seat)
        if picker and not self._walked:
            self.refuse(self.where_i_am())
            return
        start = self._walked[picker.index or 0] if picker else view.scores[self.narrator.front]
        squares = board(view.setup).values()
        self._walked = [each.number for each in squares if each.is_special or not only_special]
        choices = [
            Choice(
                self.narrator.describe(view, number), self.close_picker, cue=self._cue_of(number)
            )
            for number in self._walked
        ]
        index = next(n for n, number in enumerate(self._walked) if number >= start)
        title = self.words("oca-walking", special=int(only_special))
        self.open_picker(
            Picker(choices, step_within(index, step, len(choices))[0], title, counts=False)
        )

    def _offer_quick_telling(self) -> None:
        def answer(quick: bool) -> None:
            self.pickers.clear()
            self.table.tell_quickly(quick)
            self.table.move_on()
            self.reply("", Cue("choose"))  # The next roll may be a moment in coming.

        words = self.words
        choices = [
            Choice(words("oca-quick-yes"), partial(answer, True)),
            Choice(words("oca-quick-no"), partial(answer, False)),
        ]
        self.table.offer_due, self._walked = False, []
        picker = self.pickers[self.seat] = Picker(choices, title=words("oca-quick-offer"))
        self.greet(picker.introduction(words), Cue("opening"))


SCENE = OcaScene
