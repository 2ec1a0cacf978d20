"""Who may move, and what a move does. The table only tells what comes of it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from game.engine.events import Event
from game.engine.view import V
from game.table.seated import SeatedLog


class Referee(ABC, Generic[V]):
    """The match may be at this computer, at a host's, or in a lesson's script."""

    def __init__(self, seated: SeatedLog[V]) -> None:
        self.seated = seated

    @property
    def events(self) -> Sequence[Event]:
        """Those that may be told."""
        return self.seated.match.events

    @property
    def turn(self) -> int | None:
        """The seat that may move now, if any."""
        return self.seated.match.turn

    @property
    @abstractmethod
    def bot_to_move(self) -> bool: ...

    @property
    def is_working(self) -> bool:
        """Whether a bot's move will be ready with nothing to announce it."""
        return False

    @abstractmethod
    def let_bot_move(self) -> bool:
        """Everything has been heard. True if the bot moved; if not, this is called again."""

    @abstractmethod
    def play(self, move: str) -> None: ...

    @property
    def allows_talk(self) -> bool:
        """Whether partners may talk to each other at this table."""
        return True

    def aside(self, seat: int, aside: str) -> None:
        """Something that takes no turn, such as a seña. One that does not apply is ignored."""

    def set_preferences(self, seat: int, preferences: frozenset[str]) -> None:
        """What a seat wants done for it, such as its señas."""

    def update(self) -> None:
        """Whatever need not come before the telling."""

    def settle(self) -> None:
        """Wait until the match is stored as it stands."""

    def close(self) -> None:
        pass
