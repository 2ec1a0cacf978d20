"""One seat's expert adviser. It thinks on a thread, since that takes longer than a key may wait."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from game.engine.advice import Advice
from game.table.consultation import Consultation
from game.table.narrator import Narrator


class Advised(Protocol):
    @property
    def narrator(self) -> Narrator[Any]: ...

    @property
    def latest_view(self) -> Any: ...

    @property
    def open_decision(self) -> int | None:
        """A number that stands for the move to be made, while the seat may make it."""


class _Question(NamedTuple):
    view: Any
    decision: int | None
    consultation: Consultation[Any]


class Adviser:
    def __init__(self, seat: Advised) -> None:
        self._seat = seat
        self._question: _Question | None = None
        self._then: Callable[[Any, Advice], None] | None = None

    @property
    def is_working(self) -> bool:
        is_thinking = self._question is not None and not self._question.consultation.is_done
        return is_thinking or self._then is not None

    def think(self) -> None:
        """Start on the seat's decision, unless that has begun and nothing has happened since."""
        view = self._seat.latest_view
        if self._question is None or self._question.view != view:
            self.cancel()
            consultation = Consultation(view.setup.game, self._seat.narrator.seats, [view])
            self._question = _Question(view, self._seat.open_decision, consultation)

    def ask(self, then: Callable[[Any, Advice], None]) -> bool:
        """`then` gets the view and the advice, unless the seat moves first. True if at once."""
        self.think()
        self._then = then
        return self.update()

    def update(self) -> bool:
        """True if advice has been given."""
        if self._question and self._question.decision != self._seat.open_decision:
            self.cancel()
        if not (self._question and self._then and self._question.consultation.is_done):
            return False
        then, self._then = self._then, None
        then(*self._question.consultation.advice()[0])
        return True

    def cancel(self) -> None:
        if self._question:
            self._question.consultation.cancel()
        self._question = self._then = None
