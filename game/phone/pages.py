"""Gives a phone's session `Pages` that do next to nothing, since only the computer has menus."""

from collections.abc import Callable, Sequence
from typing import Any

from game.interaction.modes.mode import Mode
from game.interaction.picker import Choice
from game.table.plan import Plan
from game.table.seated import SeatedMatch


class PhonePages:
    is_in_front = True

    def __init__(self, on_ending: Callable[[], None]) -> None:
        self._on_ending = on_ending

    def sit_down(self, mode: Mode) -> None: ...

    def leave_because(self, trouble: str) -> None: ...

    def show_menu(self) -> None: ...

    def show_rules(self) -> None: ...

    def show_review(self) -> None: ...

    def show_phone_links(self) -> None: ...

    def show_games(self) -> None: ...

    def show_players(self) -> None: ...

    def play_again(self, plan: Plan, first: int, news: str) -> None: ...

    def show_ending(self, interrupt: bool) -> None:
        self._on_ending()

    def save_under_a_name(self, seated: SeatedMatch[Any]) -> None: ...

    def ask(self, question: str, answers: Sequence[Choice], way_out: str) -> None: ...

    def ask_for_text(self, question: str, longest: int, then: Callable[[str], None]) -> None: ...

    def poll(
        self, question: str, answers: Sequence[Choice], is_open: Callable[[], bool]
    ) -> None: ...

    def work_through(
        self, title: str, steps: Sequence[Callable[[], object]], then: Callable[[], None]
    ) -> None: ...

    def copy(self, text: str) -> bool:
        return False
