"""Defines what a session asks of its mode, and what a mode may ask of its session."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Protocol

from game.gathering.remarks import Remark, Remarks
from game.interaction.actions import Action, Commands
from game.interaction.context import Context
from game.interaction.controls import Controls, SeatPort
from game.interaction.games import ui_of
from game.interaction.offer import Offer
from game.interaction.open_pickers import OpenPickers
from game.interaction.picker import Choice
from game.interaction.rules_text import title
from game.narration.beat import Beat
from game.table.partners_reasons import Answer
from game.table.perspective import Perspective
from game.table.plan import Plan
from game.table.referee import Referee
from game.table.seated import SeatedLog, SeatedMatch
from game.table.table import Table

# How a table opens: by asking for Enter, by dealing at once, or in the middle of its match.
ASK, START, RESUME = "ask", "start", "resume"


class Pages(Protocol):
    """The pages beyond the table. The window and a phone each provide their own."""

    @property
    def is_in_front(self) -> bool:
        """Whether the table is open, with no other page covering it."""

    def sit_down(self, mode: "Mode") -> None:
        """Leaves this table for another."""

    def leave_because(self, trouble: str) -> None: ...

    def show_menu(self) -> None: ...

    def show_rules(self) -> None: ...

    def show_review(self) -> None: ...

    def show_phone_links(self) -> None: ...

    def show_games(self) -> None: ...

    def show_players(self) -> None: ...

    def play_again(self, plan: Plan, first: int, news: str) -> None:
        """Leaves this table for a new match, and says `news` before its title."""

    def show_ending(self, interrupt: bool) -> None: ...

    def save_under_a_name(self, seated: SeatedMatch[Any]) -> None: ...

    def ask(self, question: str, answers: Sequence[Choice], way_out: str) -> None:
        """Asks a question. `way_out` is the label of a last answer, which does nothing."""

    def ask_for_text(self, question: str, longest: int, then: Callable[[str], None]) -> None: ...

    def poll(self, question: str, answers: Sequence[Choice], is_open: Callable[[], bool]) -> None:
        """Puts a question that another device has raised, for as long as `is_open` holds.

        Its last answer must be harmless. Call this until it is answered, since it may have to wait.
        """

    def work_through(
        self, title: str, steps: Sequence[Callable[[], object]], then: Callable[[], None]
    ) -> None:
        """Runs many short steps with a progress page, then calls `then` unless cancelled."""

    def copy(self, text: str) -> bool:
        """Copies text to the clipboard. Returns False if there is no clipboard."""


class ControlledSeat(SeatPort[Any, Any], Protocol):
    @property
    def controls(self) -> Controls[Any, Any]: ...


class ModePort(Protocol):
    """A session, as its mode sees it."""

    @property
    def table(self) -> Table[Any, Any]: ...

    @property
    def pages(self) -> Pages: ...

    @property
    def pickers(self) -> OpenPickers: ...

    @property
    def seats(self) -> Mapping[int | None, ControlledSeat]: ...

    @property
    def acting(self) -> ControlledSeat: ...

    @property
    def ending_shown(self) -> bool: ...

    @property
    def finished_deals(self) -> list[range]: ...

    @property
    def bubbles(self) -> Mapping[int, str]:
        """What each seat has just exclaimed, apart from the game."""

    def move_on(self) -> None: ...

    def perform(self, action: Action, seat: int | None) -> None: ...

    def returned(self) -> None: ...

    def cut_short(self) -> None: ...


class Mode(ABC):
    """A local match, a lesson, or either end of a match across computers."""

    # The session sets this before it calls anything here.
    session: ModePort
    leave_label = "table-menu-leave"
    # This is False on a phone, which follows the computer's pace and cannot hurry or hold it up.
    sets_the_pace = True
    # Whether everything is told in its long form, whatever the player has chosen.
    tells_in_full = False
    # Who held the speech and the screen a moment ago, if this table takes over from another.
    holders: tuple[int | None, int | None] | None = None

    def __init__(
        self, context: Context, seated: SeatedLog[Any], opens: str, news: str = ""
    ) -> None:
        """`news` says what has just changed at the table, in place of its title."""
        self.context = context
        self.words = context.words
        self.seated = seated
        self.opens = opens
        self.news = news
        self.parts = ui_of(seated.match.setup.game).table()

    @abstractmethod
    def referee(self) -> Referee[Any]:
        """Makes the table's referee. The session calls this once."""

    def close(self) -> None:
        """Notes that the table has been left."""

    def confirms_cards(self, seat: int | None) -> bool:
        """Returns whether a seat's person is asked before each card is played."""
        return self.context.settings.confirm_cards

    @property
    def can_take_back(self) -> bool:
        return False

    @property
    def offers_seat_voices(self) -> bool:
        return self.parts.is_talkative

    def title(self) -> str:
        return title(self.words, self.seated.match.setup)

    def heading(self) -> str:
        """Returns the line that is drawn above the board."""
        return self.obstacle() or self.title()

    def preface(self) -> str:
        """Returns the first words at the table."""
        return self.news or self.title()

    def situation(self, perspective: Perspective[Any, Any]) -> str:
        """Returns what follows the preface in the middle of a match."""
        return str(perspective.narrator.situation(perspective.view))

    def absent_seats(self) -> Collection[int]:
        """Returns the seats that a bot is playing while their people are away."""
        return ()

    def obstacle(self) -> str:
        """Returns a line on what holds up the match, such as a guest who has dropped."""
        return ""

    def allows(self, port: ControlledSeat, move: str) -> bool:
        """Returns whether a legal move or a seña may be made now. If not, it has said why."""
        return True

    @property
    def remarks(self) -> Remarks | None:
        """What the people at this table have said around the game. A lesson has none."""
        return None

    def remark(self, remark: Remark) -> str:
        """Adds to `remarks` under the speaker's name. Returns a line on why not, if it cannot."""
        raise NotImplementedError

    def ask_why(self, seat: int, deal: int) -> Answer:
        """Asks a seat's bot partners about the finished deal that has this index."""
        raise NotImplementedError

    def prompt(self, asked: Beat) -> Beat:
        return asked

    def commands(self, port: ControlledSeat, usual: Commands) -> Commands:
        return usual

    def offer(self, port: ControlledSeat, usual: Offer) -> Offer:
        return usual

    def choices(self) -> list[Choice]:
        """Returns this mode's own items for the table's menu."""
        return []

    def ways_out(self) -> list[Choice]:
        """Returns the menu's items that stop this match other than by leaving it."""
        return []

    def on_leaving(self) -> str:
        """Returns what to say of the table once it has been left."""
        return ""

    def risk_of_leaving(self) -> str:
        """Returns a warning of what leaving would lose. If there is one, the player is asked."""
        return ""

    def sequels(self) -> list[Choice]:
        """Returns the items that the menu at the end of the match offers, such as a rematch."""
        return []

    @property
    def is_working(self) -> bool:
        """Whether `update` has more to do at once."""
        return False

    def tell_news(self) -> bool:
        """Tells any news, even while a page covers the table. Returns whether there was any."""
        return False

    def update(self) -> bool:
        """Does the mode's own work while the table is in front. Returns whether it did any."""
        return False
