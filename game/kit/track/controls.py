"""What a person can do in any race: roll the die, read a square, and walk along the track."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.audio.cue import Cue
from game.engine.view import V
from game.interaction.controls import Controls
from game.interaction.offer import Item, Offer, Place, State
from game.interaction.picker import Choice, Picker, step_within
from game.kit.track.events import ROLL
from game.kit.track.position import BOARD_ZONE
from game.table.narrator import N


class TrackControls(Controls[V, N]):
    """In the offer, each square is an item whose id is its number."""

    @abstractmethod
    def track(self, only_notable: bool = False) -> Sequence[int]:
        """Returns the squares in the order of a walk. The last one must be notable."""

    @abstractmethod
    def my_square(self) -> int: ...

    @abstractmethod
    def describe(self, square: int) -> str: ...

    @abstractmethod
    def cue_of(self, square: int) -> Cue: ...

    @abstractmethod
    def place_of(self, square: int) -> Place: ...

    @abstractmethod
    def walk_title(self, only_notable: bool) -> str: ...

    def choose(self) -> None:
        self.port.play(ROLL)

    def board_offer(self, roll_label: str) -> Offer:
        """Returns the position with squares that can be read, and the button that rolls."""
        port = self.port
        walked = port.picker.about if port.picker else ()
        squares = [
            Item(
                str(square),
                self.describe(square),
                partial(self._read_square, square),
                State.IDLE | State.FOCUSED.when(str(square) in walked),
                place=self.place_of(square),
            )
            for square in self.track()
        ]
        roll = Item(ROLL, roll_label, self._roll, State.FOCUSED if port.may_move else State.IDLE)
        position = self.position(port.view, self.narrator)
        offer = position.with_items(BOARD_ZONE, [*squares, *position.zone(BOARD_ZONE).items])
        return replace(offer, buttons=[roll])

    def walk(self, only_notable: bool, step: int = 0) -> None:
        """Opens the list of squares at mine, or at wherever a walk has already got to."""
        port, picker = self.port, self.port.picker
        if picker and not picker.about:  # It is a question, which must be answered first.
            port.refuse(port.where_i_am())
            return
        start = int(picker.about[0]) if picker else self.my_square()
        port.open(partial(self._squares, only_notable, start, step))

    def _roll(self) -> None:
        if self.port.claim_turn():
            self.choose()

    def _read_square(self, square: int) -> None:
        self.port.reply(self.describe(square), self.cue_of(square))

    def _squares(self, only_notable: bool, start: int, step: int) -> Picker:
        track, stops = list(self.track()), self.track(only_notable)
        choices = [
            Choice(self.describe(n), self.port.close, cue=self.cue_of(n), about=(str(n),))
            for n in stops
        ]
        passed = len({*track[: track.index(start)]} & {*stops}) if start in track else 0
        index = step_within(passed, step, len(choices))[0]
        return Picker(choices, index, self.walk_title(only_notable), counts=False)
