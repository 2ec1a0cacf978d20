"""What a person can do at the Oca."""

from dataclasses import replace
from functools import partial

from game.audio.cue import Cue
from game.games.oca import keys
from game.games.oca.board import board
from game.games.oca.narration import STEP_SECONDS, OcaNarrator, square_cue, step_cue
from game.games.oca.pictures import square_place
from game.games.oca.position import BOARD_ZONE, position_of
from game.games.oca.view import OcaView
from game.interaction.actions import Action, Commands
from game.interaction.controls import Controls
from game.interaction.offer import Item, Offer, State
from game.interaction.picker import Choice, Picker, step_within
from game.narration.beat import Beat


class OcaControls(Controls[OcaView, OcaNarrator]):
    """In the offer, each square is an item whose id is its number."""

    def prompt(self) -> Beat:
        assert self.port.seat is not None
        again, who = int(self.port.view.rolls_again), self.narrator.who(self.port.seat)
        return Beat(self.words("oca-prompt", again=again, **who), [Cue("turn")])

    def choose(self) -> None:
        self.port.play("roll")

    def move_focus(self, step: int) -> None:
        self._walk(only_special=False, step=step)

    def commands(self) -> Commands:
        return {
            keys.EVERYONE: self._read_everyone,
            keys.MY_SQUARE: self._read_my_square,
            keys.AHEAD: lambda: self.port.reply(self.narrator.ahead(self.port.view)),
            **{key: partial(self._read_roll, key.number) for key in keys.ROLLS},
            keys.WALK: partial(self._walk, only_special=False),
            keys.WALK_SPECIAL: partial(self._walk, only_special=True),
        }

    def readings(self, view: OcaView, narrator: OcaNarrator) -> dict[Action, str]:
        return {keys.EVERYONE: narrator.everyone(view), keys.MY_SQUARE: narrator.my_square(view)}

    def position(self, view: OcaView, narrator: OcaNarrator) -> Offer:
        return position_of(view, narrator, self.players(view, narrator))

    def offer(self) -> Offer:
        port, view = self.port, self.port.view
        walked = port.picker.about if port.picker else ()
        squares = [
            Item(
                str(number),
                self.narrator.describe(view, number),
                partial(self._read_square, number),
                State.IDLE | State.FOCUSED.when(str(number) in walked),
                place=square_place(number),
            )
            for number in board(view.setup)
        ]
        label = self.words("oca-roll-button")
        roll = Item("roll", label, self._roll, State.FOCUSED if port.may_move else State.IDLE)
        position = self.position(view, self.narrator)
        offer = position.with_items(BOARD_ZONE, [*squares, *position.zone(BOARD_ZONE).items])
        return replace(offer, buttons=[roll])

    def _roll(self) -> None:
        if self.port.claim_turn():
            self.choose()

    def _cue_of(self, number: int) -> Cue:
        square = board(self.port.view.setup)[number]
        return square_cue(square) if square.is_special else step_cue(self.narrator.front, number)

    def _read_my_square(self) -> None:
        view, me = self.port.view, self.narrator.front
        self.port.reply(self.narrator.my_square(view), step_cue(me, view.scores[me]))

    def _read_everyone(self) -> None:
        view = self.port.view
        seats = view.setup.round_from(self.narrator.front)
        cues = [step_cue(seat, view.scores[seat], n * STEP_SECONDS) for n, seat in enumerate(seats)]
        self.port.reply(self.narrator.everyone(view), *cues)

    def _read_roll(self, face: int) -> None:
        line, square = self.narrator.roll_would(self.port.view, face)
        self.port.reply(line, self._cue_of(square))

    def _read_square(self, number: int) -> None:
        self.port.reply(self.narrator.describe(self.port.view, number), self._cue_of(number))

    def _walk(self, only_special: bool, step: int = 0) -> None:
        """Opens the list of squares at mine, or at wherever a walk has already got to."""
        port, view, picker = self.port, self.port.view, self.port.picker
        if picker and not picker.about:  # It is a question, which must be answered first.
            port.refuse(port.where_i_am())
            return
        start = int(picker.about[0]) if picker else view.scores[self.narrator.front]
        port.open(partial(self._squares, only_special, start, step))

    def _squares(self, only_special: bool, start: int, step: int) -> Picker:
        port, view = self.port, self.port.view
        squares = board(view.setup).values()
        numbers = [each.number for each in squares if each.is_special or not only_special]
        choices = [
            Choice(
                self.narrator.describe(view, n), port.close, cue=self._cue_of(n), about=(str(n),)
            )
            for n in numbers
        ]
        index = next(place for place, number in enumerate(numbers) if number >= start)
        title = self.words("oca-walking", special=int(only_special))
        return Picker(choices, step_within(index, step, len(choices))[0], title, counts=False)
