"""The events of a match and the views built from them. Following a match needs no rules."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Generic

from game.engine.errors import shown
from game.engine.events import Began, Event, Moved, Retired
from game.engine.setup import Setup
from game.engine.view import V, Witness


class MatchLog(Generic[V]):
    view_type: type[V]

    def __init__(self, setup: Setup, name: str) -> None:
        self.setup = setup
        self.id = name
        self.events: list[Event] = []
        self.moves_made = 0
        # For each seat that has been given up to a bot, the index of its `Retired` event.
        self.retirements: Mapping[int, int] = {}
        self._witnesses: dict[int, Witness[V]] = {}
        # For each deal: the index of its first event, the moves before it, and its first state.
        self._deal_starts: list[tuple[int, int, V]] = []
        # The whole state of the match. It is the only view that gets every event unfiltered.
        self._state = self.opening_view(None)

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the match is over."""
        return self._state.turn

    @property
    def awaited(self) -> int | None:
        return self._state.awaited

    @property
    def scores(self) -> list[int]:
        return list(self._state.scores)

    @property
    def winners(self) -> list[int]:
        return list(self._state.winners)

    @property
    def is_over(self) -> bool:
        return self._state.is_over

    @property
    def conceded_by(self) -> int | None:
        return self._state.conceded_by

    def view(self, seat: int) -> V:
        """Returns all that a seat may know, and nothing else."""
        self._check_seat(seat)
        if seat not in self._witnesses:
            self._witnesses[seat] = self.witness(seat, self.deals(len(self.events))[-1].start)
        witness = self._witnesses[seat]
        witness.watch(self.events[witness.cursor :])
        return witness.view()

    def deals(self, until: int) -> list[range]:
        """Returns the indexes of the events before `until`, as a range for each deal.

        A game without deals has a single range.
        """
        starts = (start for start, _, _ in self._deal_starts if 0 < start < until)
        return [range(*edges) for edges in pairwise([0, *starts, until])]

    def witness(self, seat: int | None, deal: int, open_hands: bool = False) -> Witness[V]:
        """Returns a witness that is ready to watch the deal whose first event has the index `deal`.

        It skips the earlier deals, so that its cost does not grow with the match.
        """
        witness = Witness(self.opening_view(seat), open_hands)
        for start, moves, begun in self._deal_starts:
            if 0 < start == deal:
                witness.skip(self.events[:deal], moves, begun)
        return witness

    def opening_view(self, seat: int | None) -> V:
        return self.view_type.opening(self.setup, seat)

    def _check_seat(self, seat: object) -> None:
        if type(seat) is not int or not 0 <= seat < self.setup.players:
            raise ValueError(f"no seat {shown(seat)}: they run from 0 to {self.setup.players - 1}")

    def _emit(self, event: Event) -> None:
        self._state = self._state.after(event)
        if isinstance(event, Began):
            self._deal_starts.append((len(self.events), self.moves_made, self._state))
        elif isinstance(event, Retired):
            self.retirements = {**self.retirements, event.seat: len(self.events)}
        self.events.append(event)
        self.moves_made += isinstance(event, Moved)
