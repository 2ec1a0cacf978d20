"""Takes a person's last move back, once every other person at the table has agreed."""

from dataclasses import replace
from typing import Any

from game.gathering.sitting import Sitting
from game.table.seated import SeatedMatch


def can_take_back(sitting: Sitting, seat: int) -> bool:
    """Returns whether a seat has a move to take back. None goes back past somebody giving up."""
    match = sitting.match
    is_open = sitting.has_decisions and not match.is_over and seat not in sitting.referee.bots
    return is_open and match.undo_point(seat) > max(match.retirements.values(), default=-1)


class TakeBack:
    def __init__(self, sitting: Sitting, seat: int) -> None:
        self.seat = seat
        self._sitting = sitting
        self._asked_at = len(sitting.match.events)
        self._agreed: set[int] = set()

    @property
    def undecided(self) -> list[int]:
        """The seats that have yet to agree. Nobody who is away is waited for."""
        return [seat for seat in self._people if seat not in (self.seat, *self._agreed)]

    @property
    def is_overtaken(self) -> bool:
        """Whether a person has moved since the request, which is as good as a no."""
        return any(self._sitting.last_move_of(seat) >= self._asked_at for seat in self._people)

    @property
    def is_possible(self) -> bool:
        return can_take_back(self._sitting, self.seat)

    def agree(self, seat: int) -> None:
        self._agreed.add(seat)

    def outcome(self) -> SeatedMatch[Any]:
        """Returns the match as it was before the move.

        It still counts in the statistics if a rival has agreed, since nobody has been cheated.
        """
        seated = self._sitting.seated
        earlier, side_of = seated.before_last_move_of(self.seat), seated.match.setup.side_of
        assert earlier is not None
        is_fair = any(side_of(seat) != side_of(self.seat) for seat in self._agreed)
        return replace(earlier, taken_back=seated.taken_back or not is_fair)

    @property
    def _people(self) -> list[int]:
        bots = self._sitting.referee.bots
        return [seat for seat in range(len(self._sitting.seated.seats)) if seat not in bots]
