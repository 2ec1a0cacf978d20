"""The referee of a match at this computer. It makes the moves, runs the bots and saves."""

from typing import Any, Protocol

from game.engine.errors import Refusal
from game.engine.events import Event
from game.engine.view import V
from game.narration.transcript import Transcript
from game.table.bot_seats import BotSeats
from game.table.referee import Referee
from game.table.seated import SeatedMatch


class Saver(Protocol):
    """Saves a match in the background."""

    @property
    def idle(self) -> bool: ...
    def save(self, seated: SeatedMatch[Any]) -> None: ...
    def wait(self) -> None: ...
    def close(self) -> None: ...


class LocalReferee(Referee[V]):
    seated: SeatedMatch[V]

    def __init__(self, seated: SeatedMatch[V], saver: Saver, transcript: Transcript) -> None:
        super().__init__(seated)
        self.bots = BotSeats(seated.match, seated.seats)
        self._match = seated.match
        self._saver = saver
        self._transcript = transcript
        self._preferences: dict[int, frozenset[str]] = {}
        # The number of events at the last save, or None before the first save.
        self._saved_at: int | None = None

    @property
    def bot_to_move(self) -> bool:
        return self.bots.to_move

    @property
    def is_working(self) -> bool:
        return self.bot_to_move

    def let_bot_move(self) -> bool:
        self._save()
        move = self.bots.decision() if self._saver.idle else None
        if move is not None:
            self._make_bot_move(move)
        return move is not None

    def play(self, move: str) -> None:
        self._make_move(move)

    def set_preferences(self, seat: int, preferences: frozenset[str]) -> None:
        self._preferences[seat] = preferences

    def update(self) -> None:
        self._save()
        self.bots.think()

    def save_again(self) -> None:
        """Makes the next update save, because something besides the match has changed."""
        if self._saved_at is not None:
            self._saved_at = -1

    def give_up(self, seat: int, ends: bool) -> None:
        self.settle()
        self._match.give_up(seat, ends)

    def settle(self) -> None:
        self._save()
        self._saver.wait()

    def close(self) -> None:
        self.bots.close()
        if self._saved_at is not None:
            self.settle()
            self._saver.close()

    def _make_bot_move(self, move: str) -> None:
        self._make_move(move)

    def _make_move(self, move: str) -> list[Event]:
        self.settle()  # Waiting here keeps the save at most one move behind.
        return self._apply(move)

    def _apply(self, move: str) -> list[Event]:
        seat = self._match.turn
        try:
            events = self._match.play(move)
        # A stored shuffle may not fit after the save was edited or a move was taken back.
        except Refusal:
            self._match.forget_given_outcomes()
            events = self._match.play(move)
        self._transcript.write("move", seat=seat, move=move)
        return events

    def _save(self) -> None:
        if self._saved_at != len(self._match.events):
            self._saved_at = len(self._match.events)
            self._saver.save(self.seated.for_results() if self._match.is_over else self.seated)
