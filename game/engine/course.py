"""What has happened in a match: all that it takes to follow one, without its rules."""

from typing import Generic

from game.engine.events import Event, Moved
from game.engine.setup import Setup
from game.engine.view import V, Witness


class Course(Generic[V]):
    _view_type: type[V]

    def __init__(self, setup: Setup, name: str) -> None:
        self.setup = setup
        self.id = name
        self.events: list[Event] = []
        self.moves_made = 0
        self._witnesses: dict[int, Witness[V]] = {}
        # The one view that is shown every event unfiltered.
        self._state = self.opening_view(None)

    @property
    def turn(self) -> int | None:
        """The seat to move; None once the match is over."""
        return self._state.turn

    @property
    def scores(self) -> list[int]:
        return list(self._state.scores)

    @property
    def winners(self) -> list[int]:
        return list(self._state.winners)

    def view(self, seat: int) -> V:
        """All that a seat may know, and nothing else."""
        self._check_seat(seat)
        if seat not in self._witnesses:
            self._witnesses[seat] = Witness(self.opening_view(seat))
        witness = self._witnesses[seat]
        witness.watch(self.events[witness.cursor :])
        return witness.view()

    def opening_view(self, seat: int | None) -> V:
        return self._view_type.opening(self.setup, seat)

    def _check_seat(self, seat: object) -> None:
        if type(seat) is not int or not 0 <= seat < self.setup.players:
            raise ValueError(f"no seat {seat!r}: they run from 0 to {self.setup.players - 1}")

    def _emit(self, event: Event) -> None:
        self._state = self._state.after(event)
        self.events.append(event)
        self.moves_made += isinstance(event, Moved)
