"""Gets the expert's advice for one seat, on a thread, since that takes too long for a key."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from game.engine.advice import Advice
from game.table.consultation import Consultation, ask_the_expert
from game.table.narrator import Narrator


class Advised(Protocol):
    @property
    def narrator(self) -> Narrator[Any]: ...

    @property
    def latest_view(self) -> Any: ...

    @property
    def open_decision(self) -> int | None:
        """A number that identifies the move to be made, or None if the seat may not move."""


class _Request(NamedTuple):
    view: Any
    decision: int | None
    consultation: Consultation[Any]


class Adviser:
    def __init__(self, seat: Advised) -> None:
        self._seat = seat
        self._request: _Request | None = None
        self._then: Callable[[Any, Advice], None] | None = None

    @property
    def is_working(self) -> bool:
        is_thinking = self._request is not None and not self._request.consultation.is_done
        return is_thinking or self._then is not None

    def think(self) -> None:
        """Starts on the seat's decision, unless that has begun and nothing has happened since."""
        view = self._seat.latest_view
        if self._request is None or self._request.view != view:
            self.cancel()
            consultation = ask_the_expert(view.setup.game, self._seat.narrator.seats, [view])
            self._request = _Request(view, self._seat.open_decision, consultation)

    def ask(self, then: Callable[[Any, Advice], None]) -> bool:
        """Calls `then` with the view and the advice when ready, unless the seat moves first.

        Returns whether it has been called already.
        """
        self.think()
        self._then = then
        return self.update()

    def update(self) -> bool:
        """Delivers the advice if it is ready. Returns whether it did."""
        if self._request and self._request.decision != self._seat.open_decision:
            self.cancel()
        if not (self._request and self._then and self._request.consultation.is_done):
            return False
        then, self._then = self._then, None
        then(*self._request.consultation.advice()[0])
        return True

    def cancel(self) -> None:
        if self._request:
            self._request.consultation.cancel()
        self._request = self._then = None
