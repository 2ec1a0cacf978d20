"""The interface through which a table learns whose turn it is and makes moves."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from game.engine.events import Event
from game.engine.view import V
from game.table.seated import SeatedLog


class Referee(ABC, Generic[V]):
    """Stands between a table and its match, which may be local, at a host or in a lesson."""

    def __init__(self, seated: SeatedLog[V]) -> None:
        self.seated = seated

    @property
    def events(self) -> Sequence[Event]:
        """The match's events that the table may narrate."""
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
        """Whether a bot is thinking.

        Nothing signals that it has finished, so the loop must poll.
        """
        return False

    @abstractmethod
    def let_bot_move(self) -> bool:
        """Lets a bot move now that everything has been heard, and returns whether it did.

        If it did not, the table calls this again.
        """

    @abstractmethod
    def play(self, move: str) -> None: ...

    @property
    def allows_talk(self) -> bool:
        """Whether partners may talk to each other at this table."""
        return True

    def aside(self, seat: int, aside: str) -> None:
        """Does something that takes no turn, such as a seña.

        It is ignored if it is not allowed now.
        """

    def set_preferences(self, seat: int, preferences: frozenset[str]) -> None:
        """Sets what a seat wants done for it, such as making its señas."""

    def update(self) -> None:
        """Does the work that can wait until narration has started, such as saving."""

    def settle(self) -> None:
        """Waits until the match has been saved as it stands."""

    def close(self) -> None:
        pass
