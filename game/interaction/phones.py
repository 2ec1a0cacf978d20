"""A table's phones, as the computer's own pages and modes know them."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from game.table.seats import Seats

if TYPE_CHECKING:  # The main menu needs neither.
    from game.net.invitation import Invitation
    from game.table.local_referee import LocalReferee

# Beside the roster's states: a phone's seat that is being played at the computer, and one that
# its person has given up to a bot.
LENT, RETIRED = "lent", "retired"
# What may happen to a phone. "wanted" is another asking for its seat; "waiting", its return
# while the seat is lent.
News = Literal["arrived", "returned", "renamed", "away", "wanted", "waiting"]


class Telling(NamedTuple):
    """How far the computer has got with a match, which phones keep step with."""

    # How many events it has told; None until the match has started.
    told: int | None
    # Whether it waits for somebody at the computer.
    is_held: bool


class Phones(Protocol):
    seats: Seats

    @property
    def invitation(self) -> "Invitation": ...

    @property
    def ips(self) -> list[str]:
        """This computer's addresses. Links use the first."""

    @property
    def record(self) -> dict[str, Any]:
        """For the save. It is kept up to date in place."""

    @property
    def states(self) -> Mapping[int, str]:
        """For each seat that is a phone's."""

    @property
    def links(self) -> Mapping[int, str]:
        """For each seat that a phone may take now, the address that gives it."""

    @property
    def is_working(self) -> bool: ...

    def begin(self, referee: "LocalReferee[Any]", telling: Callable[[], Telling]) -> None:
        """Play this match, new or resumed."""

    def take_news(self) -> list[tuple[News, int]]:
        """What has happened since this was last asked, and at which seat."""

    def stand_in(self, seat: int, wanted: bool) -> None:
        """Whether a bot plays until the phone is back."""

    def free(self, seat: int) -> None:
        """The table's consent for another phone to take the seat."""

    def use_next_ip(self) -> None: ...

    def receive(self) -> bool: ...

    def send(self) -> None: ...

    def close(self) -> None: ...
