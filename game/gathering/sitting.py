"""The match that a gathering is playing: whose seat is whose, and where a bot stands in."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.engine.events import Moved
from game.gathering.news import What
from game.gathering.presence import Presence
from game.locales.words import Words
from game.table.local_referee import LocalReferee
from game.table.partners_reasons import Answer
from game.table.seated import StandIn
from game.table.seats import STAND_IN_LEVEL


class Telling(NamedTuple):
    """How far the computer has got with a match, which phones keep step with."""

    # How many events it has told; None until the match has started.
    told: int | None
    # Whether it waits for somebody at the computer.
    is_held: bool


class Sitting:
    """A new one begins whenever the computer's table opens again, as after a take-back."""

    def __init__(
        self,
        referee: LocalReferee[Any],
        telling: Callable[[], Telling],
        has_decisions: bool,
        ask_why: Callable[[int, int, Words], Answer],
    ) -> None:
        """`ask_why` asks a seat's bot partners about a finished deal, which it gets by index."""
        self.ask_why = ask_why
        self.referee = referee
        self.seated = referee.seated
        self.match = referee.seated.match
        self.telling = telling
        # In a game with nothing to decide, no move is taken back.
        self.has_decisions = has_decisions

    def seat_of(self, presence: Presence) -> int | None:
        """Returns the seat that is a person's, even if it is lent, covered or given up."""
        seats = enumerate(self.seated.seats)
        return next((index for index, seat in seats if seat.person == presence.person), None)

    def seat_played_by(self, presence: Presence) -> int | None:
        """Returns the seat whose cards a person's device may be sent. With none, it watches."""
        index = self.seat_of(presence)
        return index if index is not None and self.seated.seats[index].is_remote else None

    def is_covered(self, seat: int) -> bool:
        return seat in self.seated.away

    def cover(self, seat: int, why: str) -> None:
        """Lets a bot play a seat, or go on playing it, and has the save say so."""
        if not self.match.is_over:
            away, moves = self.seated.away, self.seated.moves_by(seat)
            away[seat] = StandIn(why, min(moves, away[seat].moves) if seat in away else moves)
            self.referee.bots.seat(seat, STAND_IN_LEVEL)
            self.referee.save_again()

    def uncover(self, seat: int) -> What | None:
        """Gives a seat back to its person. Returns what to tell them of the bot, if anything."""
        has_moved = self.seated.has_stand_in_moved(seat)
        if self.match.is_over:  # The bot keeps the seat, so that its result is not the person's.
            return "played-out" if has_moved else None
        self.seated.away.pop(seat, None)
        if not self.seated.seats[seat].is_bot:  # A seat that has been given up keeps its bot.
            self.referee.bots.unseat(seat)
        self.referee.save_again()
        return "covered" if has_moved else "kept"

    def last_move_of(self, seat: int) -> int:
        """Returns the index among the events of a seat's last move, or -1 if it has made none."""
        events = self.match.events
        for index in reversed(range(len(events))):
            if isinstance(event := events[index], Moved) and event.seat == seat:
                return index
        return -1
