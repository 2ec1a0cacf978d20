"""Holds a match at this computer: makes its moves, has its bots think, and saves it."""

from typing import Any, Protocol

from game.engine.errors import Refusal
from game.engine.events import Event
from game.engine.view import V
from game.table.bot_seats import BotSeats
from game.table.referee import Referee
from game.table.sitting import Sitting
from game.telling.transcript import Transcript


class Keeper(Protocol):
    """Saves in the background."""

    @property
    def idle(self) -> bool: ...
    def save(self, sitting: Sitting[Any]) -> None: ...
    def wait(self) -> None: ...


class LocalReferee(Referee[V]):
    company: Sitting[V]

    def __init__(self, sitting: Sitting[V], keeper: Keeper, transcript: Transcript) -> None:
        super().__init__(sitting)
        self.bots = BotSeats(sitting.match, sitting.seats)
        self._match = sitting.match
        self._keeper = keeper
        self._transcript = transcript
        self._wishes: dict[int, frozenset[str]] = {}
        # None until there has been something worth saving.
        self._saved_at: int | None = None

    @property
    def bot_to_move(self) -> bool:
        return self.bots.to_move

    @property
    def is_working(self) -> bool:
        return self.bots.to_move

    def let_bot_move(self) -> bool:
        self._save()
        move = self.bots.decision() if self._keeper.idle else None
        if move is not None:
            self._make_bot_move(move)
        return move is not None

    def play(self, move: str) -> None:
        self._make_move(move)

    def wish(self, seat: int, wishes: frozenset[str]) -> None:
        self._wishes[seat] = wishes

    def update(self) -> None:
        self._save()
        self.bots.think()

    def settle(self) -> None:
        self._save()
        self._keeper.wait()

    def close(self) -> None:
        self.bots.close()
        if self._saved_at is not None:
            self.settle()

    def _make_bot_move(self, move: str) -> None:
        self._make_move(move)

    def _make_move(self, move: str) -> list[Event]:
        self.settle()  # The disk is never more than this one move behind.
        seat = self._match.turn
        try:
            events = self._match.play(move)
        except Refusal:  # A shuffle to come no longer fits, after an edit or a move taken back.
            self._match.forget_given_outcomes()
            events = self._match.play(move)
        self._transcript.write("move", seat=seat, move=move)
        return events

    def _save(self) -> None:
        if self._saved_at != len(self._match.events):
            self._saved_at = len(self._match.events)
            is_over = self._match.turn is None
            self._keeper.save(self.company.with_stand_ins(self.bots if is_over else ()))
