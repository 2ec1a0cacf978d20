"""What each game writes so that a person can play it, and all that it may do in doing so."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from typing import Any, Generic, Protocol, TypeVar

from game.audio.cue import Cue
from game.engine.events import Event, Secret
from game.engine.view import V, View
from game.interaction.actions import Action, Commands
from game.interaction.adviser import Adviser
from game.interaction.offer import Offer
from game.interaction.picker import Picker
from game.narration.beat import Beat
from game.storage.settings import Settings
from game.table.narrator import N, Narrator

V_co = TypeVar("V_co", bound=View, covariant=True)
N_co = TypeVar("N_co", bound=Narrator[Any], covariant=True)


class SeatPort(Protocol[V_co, N_co]):
    """One seat's side of a table. It has no way to the table's state, nor to another's view."""

    @property
    def seat(self) -> int | None:
        """None is whoever is only watching."""

    @property
    def view(self) -> V_co:
        """As far as the match has been told."""

    @property
    def latest_view(self) -> V_co:
        """As far as the rules have got, which may be a deal further."""

    @property
    def told(self) -> Sequence[Event]:
        """The events that have made `view`."""

    @property
    def narrator(self) -> N_co: ...

    @property
    def settings(self) -> Settings: ...

    @property
    def adviser(self) -> Adviser: ...

    @property
    def may_move(self) -> bool: ...

    @property
    def picker(self) -> Picker | None:
        """The list that this seat has open."""

    def key(self, action: Action) -> str:
        """The key to name in a line."""

    def where_i_am(self) -> str:
        """The prompt, the open list, or why it is not this seat's turn."""

    def reply(self, text: str, *cues: Cue) -> None: ...

    def refuse(self, reason: str) -> None: ...

    def reach_for_turn(self) -> bool:
        """Whether the seat may move. A click opens a turn that only waits for a line to end."""

    def claim_turn(self) -> bool:
        """The same, but if the seat may not move it is told why."""

    def play(self, move: str) -> None: ...

    def aside(self, aside: str, answered: Secret) -> bool:
        """Do what takes no turn. If it is allowed, the caller tells the seat of `answered`."""

    @property
    def allows_talk(self) -> bool:
        """Whether partners may talk at this table. In a lesson they may not."""

    def say_aloud(self, aside: str) -> None:
        """An aside for the whole table, which hears it as narration."""

    def open(self, make: Callable[[], Picker | None]) -> None:
        """`make` is asked again when the table or the language changes, and None closes the list.

        So does the start or the end of the seat's turn. The list's title is its question.
        """

    def confirm(
        self,
        question: Callable[[], str],
        then: Callable[[], None],
        about: tuple[str, ...] = (),
        is_grave: bool = False,
    ) -> None:
        """Ask for a yes or a no. `about` and `is_grave` are as in the `Choice` for yes."""

    def close(self) -> None:
        """Close the open list, and say where that leaves the seat."""

    def drop_picker(self) -> None:
        """Close it without a word."""


class Controls(ABC, Generic[V, N]):
    """There is one for each person at a table, and one for onlookers."""

    def __init__(self, port: SeatPort[V, N]) -> None:
        self.port = port
        self.narrator = port.narrator
        self.words = port.narrator.words

    def turn_opened(self) -> None:
        """Forget whatever was chosen, marked or typed in the turn before."""

    @abstractmethod
    def prompt(self) -> Beat:
        """What to ask at this seat's turn. It is asked again on coming back from a menu."""

    @abstractmethod
    def move_focus(self, step: int) -> None: ...

    @abstractmethod
    def choose(self) -> None:
        """Enter, at this seat's turn."""

    @abstractmethod
    def offer(self) -> Offer: ...

    def commands(self) -> Commands:
        """What the game's own actions do."""
        return {}

    def idle_actions(self) -> Collection[Action]:
        """Those that would only be refused now, which help leaves out."""
        return ()

    def field_commands(self) -> Commands:
        """While a field is open, its own. They win over all the others."""
        return {}

    def takes_key(self, key: str) -> bool:
        """A first look at a key, for typing in a field. True if it was used."""
        return False

    def point_to(self, move: str) -> None:
        """Mark a move that has been advised, and give it the focus, without making it."""

    def preferences(self) -> frozenset[str] | None:
        """What the seat wants the referee to do for it, in a game that has such things."""
        return None

    def readings(self, view: V, narrator: N) -> dict[Action, str]:
        """What the game's own actions say of a position under review."""
        return {}
