"""What a seat can see and do now, in a form that the window and a phone can both draw."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, Flag, auto
from typing import NamedTuple

from game.art.picture import Picture
from game.art.portraits import Portrait

# These are the ids of the buttons that every table has.
GO_ON, CANCEL = "go-on", "cancel"


class State(Flag):
    PLAIN = 0
    FOCUSED = auto()
    # The piece is singled out: it is to be taken or thrown away, or it has won.
    MARKED = auto()
    # Picking it would be no part of a move.
    IDLE = auto()
    # It is a part of the move that a hint has advised.
    ADVISED = auto()
    # Picking it cannot be undone, so no screen may put it under the last tap or click.
    GRAVE = auto()
    # Picking the piece marks it or unmarks it, and makes no move.
    TOGGLES = auto()
    # The button steps the number in the offer's `note`, and may be pressed many times running.
    STEPS = auto()
    # The piece's picture is its back, so it may lie under its neighbour.
    FACE_DOWN = auto()
    # It does the same as one of the buttons, so a screen reader need not meet it.
    ECHOES = auto()

    def when(self, holds: object) -> "State":
        return self if holds else State.PLAIN


class Layout(Enum):
    # The items lie side by side, as in a hand.
    ROW = "row"
    # Each item lies in front of its owner, as in a trick.
    SEAT = "seat"
    # The items lie on top of each other, the last one uppermost.
    PILE = "pile"
    # One item lies face up beside the piles, and is always in sight, as the turned trump is.
    SINGLE = "single"
    # Each item lies at its `place`, and together they fill the room, as dominoes do.
    CHAIN = "chain"
    # Two large items stand on either side of a chain, and repeat its ends. A screen may omit them.
    FLANKS = "flanks"
    # Each item lies at its `place` on the zone's picture.
    BOARD = "board"


class Place(NamedTuple):
    """Where an item lies on a board or in a chain: its centre, and the room that it takes."""

    x: float
    y: float
    width: float
    height: float
    # Its picture is turned clockwise by 0, 90, 180 or 270 degrees.
    turn: int = 0


def bounds(places: Sequence[Place]) -> Place:
    """Returns the smallest place that holds all of these."""
    left = min(each.x - each.width / 2 for each in places)
    right = max(each.x + each.width / 2 for each in places)
    top = min(each.y - each.height / 2 for each in places)
    bottom = max(each.y + each.height / 2 for each in places)
    return Place((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)


def _only_shown() -> None:
    """Stands for the action of an item that is only there to be seen."""


@dataclass(frozen=True)
class Item:
    """A piece, a square or a button."""

    # A piece's id is its code. It stays the same in every zone, so that a screen can slide it.
    id: str
    label: str
    # Only `Session.pick` calls this, so nothing can be done that is not on offer.
    act: Callable[[], None] = field(default=_only_shown, repr=False, compare=False)
    state: State = State.PLAIN
    # A square of a board has none, since it is a part of the zone's picture.
    picture: Picture | None = None
    # A line of a list names here the ids of the items that it stands for.
    about: tuple[str, ...] = ()
    # The seat whose piece it is.
    owner: int | None = None
    place: Place | None = None
    # The places over which it has just hopped to reach `place`.
    via: tuple[Place, ...] = ()
    # The id of the zone that it comes from, if it was not in sight before.
    origin: str = ""
    # A word to draw under it, such as what its mark means.
    tag: str = ""

    @property
    def can_be_picked(self) -> bool:
        return self.act is not _only_shown


@dataclass(frozen=True)
class Zone:
    """A labelled group of items, such as a hand, the stock or a board."""

    id: str
    label: str
    layout: Layout
    items: Sequence[Item]
    # The seat at which it lies. A zone with no owner lies in the middle of the table.
    owner: int | None = None
    # A board's picture, or the back that covers a face-down pile.
    picture: Picture | None = None
    # A pile is labelled with this where its `label` does not fit.
    short_label: str = ""
    # The number that stands for a pile where nothing else fits, if it is not its count of pieces.
    figure: int | None = None
    # Whether the pieces of a hand can still be read when they lie partly over each other.
    may_overlap: bool = True


class Player(NamedTuple):
    """Whoever sits at a seat, as the table shows them."""

    seat: int
    name: str
    portrait: Portrait
    has_turn: bool
    score: int
    # Their score or their part, worded from longest to shortest. A screen uses the first that fits.
    details: tuple[str, ...] = ()
    # What they have just said, or None in a game where nobody speaks.
    says: str | None = None
    # What they have been seen to do, such as a seña.
    note: str = ""
    # Their piece on a board.
    token: Picture | None = None


class Outcome(Enum):
    """What the end of a match means for one seat."""

    WON = "won"
    LOST = "lost"
    # Somebody has won, and this screen belongs to no player, or is shared by several.
    WATCHED = "watched"
    # Nobody has won: it is a draw, or another player has ended the match by giving up.
    UNDECIDED = "undecided"


class Ending(NamedTuple):
    """How a match has ended, as one seat sees it."""

    outcome: Outcome
    # A line that says who has won.
    headline: str
    # There may be none, or a whole team.
    winners: Sequence[Player]
    # A line with every side's final score.
    figures: str
    # A line on how the afternoon is going, which may be empty.
    afternoon: str


@dataclass(frozen=True, kw_only=True)
class Offer:
    """A game's controls fill in the fields down to `asides`, and the session the rest."""

    # They are in playing order, starting with the seat from which the table is seen.
    players: Sequence[Player] = ()
    zones: Sequence[Zone] = ()
    # A few short lines on whatever the players and the zones do not show.
    facts: Sequence[str] = ()
    # The last capture or trick, which a screen shows again if it has room to spare.
    recap: Zone | None = None
    buttons: Sequence[Item] = ()
    # The text that goes with the buttons, such as the amount being bet.
    note: str = ""
    # Buttons for what can be done out of turn, such as a seña.
    asides: Sequence[Item] = ()

    heading: str = ""
    # The lines of the list that is open, if any.
    choices: Sequence[Item] = ()
    # Buttons for the menu, a hint and the like.
    tools: Sequence[Item] = ()
    # The idea that a lesson is teaching, and the button that goes on from it.
    lesson: str = ""
    lesson_buttons: Sequence[Item] = ()
    ending: Ending | None = None

    def __iter__(self) -> Iterator[Item]:
        """Yields every item that can be picked."""
        yield from (item for zone in self.zones for item in zone.items if item.can_be_picked)
        yield from (*self.buttons, *self.asides, *self.choices, *self.tools, *self.lesson_buttons)

    @property
    def hand(self) -> list[Item]:
        """The pieces that the seat holds and can pick. An onlooker has none."""
        held = (zone.items for zone in self.zones if zone.owner is not None)
        return [item for items in held for item in items if item.can_be_picked]

    def find(self, item_id: str) -> Item | None:
        return next((item for item in self if item.id == item_id), None)

    def zone(self, zone_id: str) -> Zone:
        return next(zone for zone in self.zones if zone.id == zone_id)

    def with_items(self, zone_id: str, items: Sequence[Item]) -> "Offer":
        """Returns a copy in which one zone holds other items."""
        zones = [replace(zone, items=items) if zone.id == zone_id else zone for zone in self.zones]
        return replace(self, zones=zones)
