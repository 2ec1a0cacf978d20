"""Lets a phone's session follow the computer's match, as far as the computer has told it."""

from collections.abc import Callable, Sequence
from typing import Any

from game.engine.events import Event, FaceDown, Moved, Secret, Turn
from game.interaction.context import Context
from game.interaction.modes.mode import RESUME, START, Mode
from game.interaction.phones import Telling
from game.table.local_referee import LocalReferee
from game.table.referee import Referee
from game.table.seated import SeatedLog
from game.table.seats import phones, seats_seen_from


class Relay:
    """Holds the events that have been released to the phones. Each seat filters them later.

    An event is released when the computer tells it, so nobody sees a count, or plays on past one,
    before it is heard. A phone's own move, a turn and a seña are released at once.
    """

    def __init__(self, referee: LocalReferee[Any], telling: Callable[[], Telling]) -> None:
        self.referee = referee
        self.events: list[Event] = []
        # Whether the table is waiting for somebody at the computer.
        self.is_stopped = False
        self.has_started = False
        self._telling = telling
        self._phones = phones(referee.seated.seats)

    @property
    def is_up_to_date(self) -> bool:
        return len(self.events) == len(self.referee.events)

    @property
    def turn(self) -> int | None:
        return self.referee.turn if self.is_up_to_date else None

    def update(self) -> None:
        """Releases every event that is now due."""
        told, self.is_stopped = self._telling()
        if told is None:
            return
        events, end = self.referee.events, max(told, len(self.events))
        while end < len(events) and self._is_released_at_once(events, end):
            end += 1
        self.has_started = True
        self.events += events[len(self.events) : end]

    def _is_released_at_once(self, events: Sequence[Event], index: int) -> bool:
        event = events[index]
        if isinstance(event, FaceDown):  # A discard goes with its move, but a deal must be told.
            return isinstance(events[index - 1], Moved)
        if isinstance(event, Moved):
            return event.seat in self._phones and event.seat not in self.referee.bots
        return isinstance(event, Turn | Secret)


class PhoneReferee(Referee[Any]):
    """Shows a phone's session the relay's events, and passes its moves to the real referee."""

    def __init__(self, seated: SeatedLog[Any], relay: Relay) -> None:
        super().__init__(seated)
        self._relay = relay

    @property
    def events(self) -> Sequence[Event]:
        return self._relay.events

    @property
    def turn(self) -> int | None:
        return self._relay.turn

    @property
    def bot_to_move(self) -> bool:
        return self.turn is not None and self.seated.seats[self.turn].is_bot

    def let_bot_move(self) -> bool:
        return False  # Only the computer's own table lets the bots move.

    def play(self, move: str) -> None:
        self._relay.referee.play(move)
        self._relay.update()

    def set_preferences(self, seat: int, preferences: frozenset[str]) -> None:
        self._relay.referee.set_preferences(seat, preferences)

    def aside(self, seat: int, aside: str) -> None:
        self._relay.referee.aside(seat, aside)
        self._relay.update()


class PhoneMode(Mode):
    sets_the_pace = False

    def __init__(
        self, context: Context, relay: Relay, seat: int, is_missing: Callable[[int], bool]
    ) -> None:
        whole = relay.referee.seated
        seated = SeatedLog(whole.match, seats_seen_from(whole.seats, seat), whole.open_hands)
        super().__init__(context, seated, RESUME if whole.match.moves_made else START)
        self._relay = relay
        self._seat = seat
        self._is_missing = is_missing

    def referee(self) -> PhoneReferee:
        return PhoneReferee(self.seated, self._relay)

    def obstacle(self) -> str:
        turn, seats = self._relay.turn, self.seated.seats
        if turn == self._seat or self.session.table.finished:
            return ""
        if turn is not None and self._is_missing(turn):
            return self.words("network-waiting-for", name=self.words.person(seats[turn].name))
        is_stopped = self._relay.is_stopped and (turn is None or seats[turn].is_bot)
        return self.words("phone-table-held") if is_stopped else ""
