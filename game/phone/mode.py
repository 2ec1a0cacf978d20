"""Lets a phone's session follow the computer's match, as far as the computer has told it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from game.engine.events import Event, FaceDown, Moved, Secret, Turn
from game.gathering.remarks import Remark, Remarks
from game.gathering.sitting import Sitting
from game.interaction.context import Context
from game.interaction.modes.mode import RESUME, START, ControlledSeat, Mode
from game.interaction.modes.news import absence
from game.interaction.offer import Offer
from game.locales.words import sentences
from game.phone.personal import Personal
from game.table.partners_reasons import Answer
from game.table.referee import Referee
from game.table.seated import SeatedLog
from game.table.seats import phones, seats_seen_from


class Relay:
    """Holds the events that have been released to the phones. Each seat filters them later.

    An event is released when the computer tells it, so nobody sees a count, or plays on past one,
    before it is heard. A phone's own move, a turn and a seña are released at once.
    """

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.referee = sitting.referee
        self.events: list[Event] = []
        # Whether the table is waiting for somebody at the computer.
        self.is_stopped = False
        self.has_started = False
        self._phones = phones(sitting.seated.seats)

    @property
    def is_up_to_date(self) -> bool:
        return len(self.events) == len(self.referee.events)

    @property
    def turn(self) -> int | None:
        return self.referee.turn if self.is_up_to_date else None

    def update(self) -> None:
        """Releases every event that is now due."""
        told, self.is_stopped = self.sitting.telling()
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
        return self.turn is not None and self.turn in self._relay.referee.bots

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
        self, context: Context, relay: Relay, seat: int | None, personal: Personal
    ) -> None:
        """With no seat, the phone only watches."""
        whole = relay.sitting.seated
        seats = seats_seen_from(whole.seats, seat)
        seated = SeatedLog(whole.match, seats, whole.open_hands, whole.taken_back)
        super().__init__(context, seated, RESUME if whole.match.moves_made else START)
        self._relay = relay
        self._seat = seat
        self._personal = personal

    def referee(self) -> PhoneReferee:
        return PhoneReferee(self.seated, self._relay)

    def preface(self) -> str:
        is_new_to_it = self._seat is None and not self._personal.presence.away
        return sentences(self.title(), self._personal.why_watching() if is_new_to_it else "")

    def confirms_cards(self, seat: int | None) -> bool:
        return self._personal.confirms_cards

    def absent_seats(self) -> Collection[int]:
        return self._relay.sitting.seated.away.keys()

    @property
    def remarks(self) -> Remarks:
        return self._personal.gathering.remarks

    def remark(self, remark: Remark) -> str:
        is_added = self._personal.gathering.remark(self._personal.presence, remark)
        return "" if is_added else self.words("remark-too-many")

    def ask_why(self, seat: int, deal: int) -> Answer:
        return self._relay.sitting.ask_why(seat, deal, self.words)

    def obstacle(self) -> str:
        relay, turn = self._relay, self._relay.turn
        if (turn is not None and turn == self._seat) or self.session.table.finished:
            return ""
        if missing := absence(
            self.context, self._personal.gathering.roster_of(relay.sitting), turn
        ):
            return missing
        is_stopped = relay.is_stopped and (turn is None or turn in relay.referee.bots)
        return self.words("phone-table-held") if is_stopped else ""

    def offer(self, port: ControlledSeat, usual: Offer) -> Offer:
        """Puts what the gathering asks of this person, or offers them, where the moves would be."""
        personal, words = self._personal, self.words
        if asked := personal.options("agree"):
            note = words("gathering-take-back-question", name=words.person(asked[0].name))
            return replace(
                usual, choices=personal.buttons("agree", "disagree"), buttons=[], note=note
            )
        if port.view.is_over:
            return replace(usual, buttons=personal.buttons("back", "swap"))
        if self._seat is None:
            return replace(usual, buttons=personal.buttons("back"), note=personal.why_watching())
        return usual
