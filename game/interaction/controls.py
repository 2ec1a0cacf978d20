"""The base class of a game's controls, and the port through which they reach the table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from typing import Any, Generic, Protocol, TypeVar

from game.audio.cue import Cue
from game.engine.events import Event, Secret
from game.engine.view import V, View
from game.interaction.actions import Action, Commands
from game.interaction.adviser import Adviser
from game.interaction.offer import Offer, Player
from game.interaction.picker import Picker
from game.interaction.players import players_at
from game.narration.beat import Beat
from game.storage.settings import Settings
from game.table.narrator import N, Narrator

V_co = TypeVar("V_co", bound=View, covariant=True)
N_co = TypeVar("N_co", bound=Narrator[Any], covariant=True)


class SeatPort(Protocol[V_co, N_co]):
    """All that one seat's controls may read and do. It cannot reach another seat's view."""

    @property
    def seat(self) -> int | None:
        """The seat's number, or None for somebody who is only watching."""

    @property
    def view(self) -> V_co:
        """The seat's view, as far as the match has been told."""

    @property
    def latest_view(self) -> V_co:
        """The seat's view as far as the rules have got, which may be a deal ahead of `view`."""

    @property
    def told(self) -> Sequence[Event]:
        """The events from which `view` was built."""

    @property
    def narrator(self) -> N_co: ...

    @property
    def settings(self) -> Settings: ...

    @property
    def confirms_cards(self) -> bool:
        """Whether this seat's person wants to be asked before each card is played."""

    @property
    def adviser(self) -> Adviser: ...

    @property
    def may_move(self) -> bool: ...

    @property
    def picker(self) -> Picker | None:
        """The list that this seat has open, if any."""

    def key(self, action: Action) -> str:
        """Returns the spoken name of the key that is bound to an action."""

    def has_learnt(self, instruction: str) -> bool:
        """Returns whether an instruction can be left out. If not, it counts as heard once more."""

    def where_i_am(self) -> str:
        """Returns the prompt, the open list's line, or why it is not this seat's turn."""

    def reply(self, text: str, *cues: Cue) -> None: ...

    def refuse(self, reason: str) -> None: ...

    def reach_for_turn(self) -> bool:
        """Returns whether the seat may move. A click opens a turn that waits only for a line."""

    def claim_turn(self) -> bool:
        """Acts as `reach_for_turn`, and tells a seat that may not move why."""

    def play(self, move: str) -> None: ...

    def aside(self, aside: str, answered: Secret) -> bool:
        """Does something secret that takes no turn, and returns whether it was allowed.

        If so, the caller tells the seat of the event `answered`, and the table will not.
        """

    @property
    def allows_talk(self) -> bool:
        """Whether partners may talk at this table. In a lesson they may not."""

    def say_aloud(self, aside: str) -> None:
        """Says something that takes no turn, which the whole table hears as narration."""

    def open(self, make: Callable[[], Picker | None]) -> None:
        """Opens a list, whose title is its question.

        `make` is called again when the table or the language changes. The list closes when that
        returns None, and when the seat's turn starts or ends.
        """

    def confirm(
        self,
        question: Callable[[], str],
        then: Callable[[], None],
        about: tuple[str, ...] = (),
        is_grave: bool = False,
    ) -> None:
        """Asks for a yes or a no. `about` and `is_grave` go to the `Choice` for yes."""

    def close(self) -> None:
        """Closes the open list, and says where that leaves the seat."""

    def drop_picker(self) -> None:
        """Closes the open list in silence."""


class Controls(ABC, Generic[V, N]):
    """What a person can do at one game. A table has one for each person, and one for onlookers."""

    def __init__(self, port: SeatPort[V, N]) -> None:
        self.port = port
        self.narrator = port.narrator
        self.words = port.narrator.words

    def turn_opened(self) -> None:
        """Forgets whatever was chosen, marked or typed in the turn before."""

    @abstractmethod
    def prompt(self) -> Beat:
        """Returns the question for this seat's turn. It is asked again after a menu closes."""

    def brisk_prompt(self, has_heard_all: bool) -> str:
        """Returns what to say as the turn opens, if less than the whole prompt will do.

        `has_heard_all` is whether no line has been cut or skipped since the last prompt.
        """
        return ""

    @abstractmethod
    def move_focus(self, step: int) -> None: ...

    @abstractmethod
    def choose(self) -> None:
        """Handles Enter at this seat's turn."""

    @abstractmethod
    def position(self, view: V, narrator: N) -> Offer:
        """Returns the players and the zones of a view, with nothing to pick. Reviews draw this."""

    @abstractmethod
    def offer(self) -> Offer:
        """Returns the present position with all that this seat can pick."""

    def players(self, view: V, narrator: N) -> list[Player]:
        """Returns each player's name, face and score, for `position` to use or add to."""
        return players_at(view, narrator, self.port.settings.genders)

    def commands(self) -> Commands:
        """Returns what each of the game's own actions does."""
        return {}

    def idle_actions(self) -> Collection[Action]:
        """Returns the actions that would only be refused now, which help leaves out."""
        return ()

    def field_commands(self) -> Commands:
        """Returns the commands of an open field, such as an amount. They override all others."""
        return {}

    def takes_key(self, key: str) -> bool:
        """Gets each key first, for typing in a field. Returns True if it used the key."""
        return False

    def point_to(self, move: str) -> None:
        """Marks an advised move and gives it the focus, without making it."""

    def preferences(self) -> frozenset[str] | None:
        """Returns what the seat wants the referee to do for it, such as making its señas."""
        return None

    def readings(self, view: V, narrator: N) -> dict[Action, str]:
        """Returns what each of the game's own actions says of a position under review."""
        return {}
