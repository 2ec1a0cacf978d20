"""What a seat can see and do now, in a form that any screen can show."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Flag, auto
from typing import NamedTuple

# The ids of the buttons that every table has.
GO_ON, CANCEL = "go-on", "cancel"


class State(Flag):
    PLAIN = 0
    FOCUSED = auto()
    # A card to be taken or thrown away.
    MARKED = auto()
    # Picking it would be no part of a move.
    IDLE = auto()
    # A part of the move that a hint has advised.
    ADVISED = auto()
    # Picking it cannot be undone, so no screen may put it under the last tap or click.
    GRAVE = auto()

    def when(self, holds: object) -> "State":
        return self if holds else State.PLAIN


@dataclass(frozen=True)
class Item:
    # A card's is its code.
    id: str
    label: str
    # Only `Session.pick` calls it, so nothing can be done that is not on offer.
    act: Callable[[], None] = field(repr=False, compare=False)
    state: State = State.PLAIN
    # SVG. A part of the board with none of its own is a part of the offer's picture.
    picture: str = ""
    # For a line of a list, the ids of the items that it stands for.
    about: tuple[str, ...] = ()


class Fact(NamedTuple):
    text: str
    picture: str = ""


@dataclass(frozen=True, kw_only=True)
class Offer:
    """A game's controls fill in the fields down to `picture`, and the session the rest."""

    hand: Sequence[Item] = ()
    board: Sequence[Item] = ()
    buttons: Sequence[Item] = ()
    # What goes with the buttons, such as the amount being bet.
    note: str = ""
    # What can be done out of turn, such as a seña.
    asides: Sequence[Item] = ()
    # How things stand, beyond the cards and the scores, for a screen that knows no game.
    facts: Sequence[Fact] = ()
    picture: str = ""

    heading: str = ""
    # The lines of a list that is open.
    choices: Sequence[Item] = ()
    # The menu, a hint and the like.
    tools: Sequence[Item] = ()
    # The idea being taught, and the button that goes on from it.
    lesson: str = ""
    lesson_buttons: Sequence[Item] = ()

    def __iter__(self) -> Iterator[Item]:
        yield from (*self.hand, *self.board, *self.buttons, *self.asides)
        yield from (*self.choices, *self.tools, *self.lesson_buttons)

    def find(self, item_id: str) -> Item | None:
        return next((item for item in self if item.id == item_id), None)


def ids_in(items: Sequence[Item], state: State) -> list[str]:
    return [item.id for item in items if state in item.state]
