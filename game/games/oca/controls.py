"""What a person can do at the Oca."""

from collections.abc import Sequence
from functools import partial

from game.audio.cue import Cue
from game.games.oca import keys
from game.games.oca.board import board
from game.games.oca.narration import OcaNarrator, square_cue, step_cue
from game.games.oca.pictures import square_place
from game.games.oca.position import position_of
from game.games.oca.view import OcaView
from game.interaction.actions import Action, Commands
from game.interaction.offer import Offer, Place
from game.kit.track.controls import TrackControls
from game.kit.track.sounds import STEP_SECONDS
from game.narration.beat import Beat


class OcaControls(TrackControls[OcaView, OcaNarrator]):
    def prompt(self) -> Beat:
        assert self.port.seat is not None
        again, who = int(self.port.view.rolls_again), self.narrator.who(self.port.seat)
        return Beat(self.words("oca-prompt", again=again, **who), [Cue("turn")])

    def move_focus(self, step: int) -> None:
        self.walk(only_notable=False, step=step)

    def commands(self) -> Commands:
        return {
            keys.EVERYONE: self._read_everyone,
            keys.MY_SQUARE: self._read_my_square,
            keys.AHEAD: lambda: self.port.reply(self.narrator.ahead(self.port.view)),
            **{key: partial(self._read_roll, key.number) for key in keys.ROLLS},
            keys.WALK: partial(self.walk, only_notable=False),
            keys.WALK_SPECIAL: partial(self.walk, only_notable=True),
        }

    def readings(self, view: OcaView, narrator: OcaNarrator) -> dict[Action, str]:
        return {keys.EVERYONE: narrator.everyone(view), keys.MY_SQUARE: narrator.my_square(view)}

    def position(self, view: OcaView, narrator: OcaNarrator) -> Offer:
        return position_of(view, narrator, self.players(view, narrator))

    def offer(self) -> Offer:
        return self.board_offer(self.words("oca-roll-button"))

    def track(self, only_notable: bool = False) -> Sequence[int]:
        squares = board(self.port.view.setup).values()
        return [each.number for each in squares if each.is_special or not only_notable]

    def my_square(self) -> int:
        return self.port.view.scores[self.narrator.front]

    def describe(self, square: int) -> str:
        return self.narrator.describe(self.port.view, square)

    def cue_of(self, square: int) -> Cue:
        found = board(self.port.view.setup)[square]
        return square_cue(found) if found.is_special else step_cue(self.narrator.front, square)

    def place_of(self, square: int) -> Place:
        return square_place(square)

    def walk_title(self, only_notable: bool) -> str:
        return self.words("oca-walking", special=int(only_notable))

    def _read_my_square(self) -> None:
        cue = step_cue(self.narrator.front, self.my_square())
        self.port.reply(self.narrator.my_square(self.port.view), cue)

    def _read_everyone(self) -> None:
        view = self.port.view
        seats = view.setup.round_from(self.narrator.front)
        cues = [step_cue(seat, view.scores[seat], n * STEP_SECONDS) for n, seat in enumerate(seats)]
        self.port.reply(self.narrator.everyone(view), *cues)

    def _read_roll(self, face: int) -> None:
        line, square = self.narrator.roll_would(self.port.view, face)
        self.port.reply(line, self.cue_of(square))
