"""Gives a phone's session `Pages` that do nothing, since only the computer has menus."""

from collections.abc import Callable, Sequence
from typing import Any

from game.interaction.modes.mode import Mode
from game.interaction.picker import Choice
from game.table.seated import SeatedMatch


class PhonePages:
    is_in_front = True

    def sit_down(self, mode: Mode) -> None: ...

    def leave_because(self, trouble: str) -> None: ...

    def show_menu(self) -> None: ...

    def show_rules(self) -> None: ...

    def show_review(self) -> None: ...

    def show_phone_links(self) -> None: ...

    def show_ending(self, interrupt: bool) -> None: ...

    def save_under_a_name(self, seated: SeatedMatch[Any]) -> None: ...

    def ask(self, question: str, answers: Sequence[Choice], way_out: str) -> None: ...

    def work_through(
        self, title: str, steps: Sequence[Callable[[], object]], then: Callable[[], None]
    ) -> None: ...

    def copy(self, text: str) -> bool:
        return False
