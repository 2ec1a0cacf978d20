"""The pieces that a person holds: their order, focus and marks, as read and as shown."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, Generic, TypeVar

from game.art.picture import Picture
from game.audio.cue import Cue, row_azimuth
from game.engine.cards import Card
from game.interaction.controls import SeatPort
from game.interaction.offer import Item, Layout, Offer, State, Zone
from game.interaction.picker import step_within
from game.locales.words import Words
from game.table.narrator import row_cues

P = TypeVar("P", bound=Hashable)
# This is the id of the zone from which pieces are dealt.
STOCK = "stock"


def hand_id(seat: int | None) -> str:
    """Returns the id of the zone that holds a seat's hand."""
    return f"hand-{seat}"


@lru_cache(maxsize=64)
def face_down(name: str, count: int, back: Picture, origin: str = "") -> tuple[Item, ...]:
    """Returns items for pieces that cannot be seen, with ids that give nothing away."""
    return tuple(
        Item(f"{name}-{n}", "", state=State.FACE_DOWN, picture=back, origin=origin)
        for n in range(count)
    )


class Hand(ABC, Generic[P]):
    """A game fills in how its pieces are ordered, named and pictured."""

    back: Picture
    # Whether a piece can be told from its left edge alone, as a card can.
    may_overlap = True

    def __init__(self, port: SeatPort[Any, Any]) -> None:
        self._port = port
        self._words: Words = port.narrator.words
        self._index = 0
        self._marked: frozenset[P] = frozenset()

    @abstractmethod
    def in_order(self, pieces: Collection[P]) -> Sequence[P]:
        """Returns pieces as they are held, from left to right."""

    @abstractmethod
    def name(self, piece: P) -> str: ...

    @abstractmethod
    def picture(self, piece: P) -> Picture: ...

    @abstractmethod
    def in_words(self) -> str:
        """Returns a line that reads the whole hand, or says why there is none."""

    def label(self, piece: P) -> str:
        """Returns what is said of a piece when the focus reaches it."""
        return self.name(piece)

    def tag(self, piece: P) -> str:
        """Returns a word of warning to draw under a piece, if it needs one."""
        return ""

    def cue_name(self, piece: P) -> str:
        return "card"

    @property
    def pieces(self) -> Sequence[P]:
        return self.in_order(self._port.view.hand)

    @property
    def reachable(self) -> Sequence[P]:
        """The pieces that the focus goes over. A game may leave out those that cannot be played."""
        return self.pieces

    @property
    def playable(self) -> Sequence[P]:
        """The pieces that can be a part of a move."""
        return self.reachable

    def why_not(self, piece: P) -> str:
        """Returns why a piece is not `playable`."""
        return self.in_words()

    @property
    def index(self) -> int:
        """The place of the focus: the reachable one that is nearest to where it was put."""
        places = map(self.pieces.index, self.reachable)
        return min(places, key=lambda place: abs(place - self._index), default=0)

    @property
    def focused(self) -> P:
        return self.pieces[self.index]

    @property
    def marked(self) -> frozenset[P]:
        """The pieces that have been marked in this turn. Out of turn there are none."""
        return self._marked if self._port.may_move else frozenset()

    def mark(self, pieces: Iterable[P]) -> None:
        """Marks these pieces and no others."""
        self._marked = frozenset(pieces)

    def focus(self, index: int) -> None:
        """Moves the focus in silence."""
        self._index = index

    def focus_on(self, piece: P) -> None:
        self._index = self.pieces.index(piece)

    def move(self, step: int) -> None:
        """Moves the focus, and says which piece it is on."""
        if reachable := self.reachable:
            index, at_edge = step_within(reachable.index(self.focused), step, len(reachable))
            self.go_to(self.pieces.index(reachable[index]), "edge" * at_edge)
        else:
            self._port.refuse(self.in_words())

    def go_to(self, index: int, cue: str = "") -> None:
        """Puts the focus on a place, and says which piece is there."""
        if index >= len(self.pieces):
            self._port.refuse(self.in_words())
        elif self.pieces[index] not in self.reachable:
            self._port.refuse(self.why_not(self.pieces[index]))
        else:
            self._index = index
            self._port.reply(self.line(), self.cue(cue or self.cue_name(self.focused)))

    def toggle_mark(self) -> bool:
        """Marks or unmarks the piece with the focus. Returns whether it is now marked."""
        self.mark(self.marked ^ {self.focused})
        return self.focused in self.marked

    def line(self) -> str:
        """Returns the focused piece's label, and its place among those that can be reached."""
        focused, reachable = self.focused, self.reachable
        words, label, count = self._words, self.label(focused), len(reachable)
        apart = "table-card-after-number"
        is_apart = count > 1 and words.ends_in_a_number(label) and words.is_translated(apart)
        message = apart if is_apart else "table-card-in-row"
        return words(message, label=label, index=reachable.index(focused) + 1, count=count)

    def cue(self, name: str) -> Cue:
        """Returns a cue that sounds from where the focused piece is."""
        card = self.focused if isinstance(self.focused, Card) else None
        return Cue(name, row_azimuth(self.index, len(self.pieces)), card=card)

    def cues(self) -> list[Cue]:
        """Returns a cue for each piece, from left to right. The pieces must be cards."""
        cards = tuple(piece for piece in self.pieces if isinstance(piece, Card))
        cues = zip(self.pieces, row_cues("card", cards), strict=True)
        return [replace(cue, name=self.cue_name(piece)) for piece, cue in cues]

    def zones(
        self, hands: Sequence[Sequence[P | None]], deal: int, origin: str = STOCK
    ) -> list[Zone]:
        """Returns a zone for each seat's hand, in which None is a piece that lies face down."""
        zones = []
        for seat, held in enumerate(hands):
            known = self.in_order([piece for piece in held if piece is not None])
            items = [self._item(piece, origin) for piece in known]
            items += face_down(f"held-{deal}-{seat}", len(held) - len(known), self.back, origin)
            narrator = self._port.narrator
            pieces = self._words.pieces(narrator.setup.game)
            label = self._words("screen-hand", name=narrator.name(seat), pieces=pieces)
            zones.append(
                Zone(hand_id(seat), label, Layout.ROW, items, seat, may_overlap=self.may_overlap)
            )
        return zones

    def offered(
        self,
        position: Offer,
        pick: Callable[[P], None],
        *,
        is_active: bool,
        shows_focus: bool = True,
        advised: Collection[P] = (),
        mark_tag: str = "",
    ) -> Offer:
        """Returns a position in which this seat's pieces can be picked.

        They are a part of a move only if the hand `is_active`. With a `mark_tag`, picking a piece
        marks it, and the tag is drawn under it.
        """
        if self._port.seat is None:
            return position
        zone_id, active = hand_id(self._port.seat), State.TOGGLES.when(mark_tag)
        focus = self.index if shows_focus else None
        live = self.playable if is_active and not self._port.picker else ()
        held = zip(self.pieces, position.zone(zone_id).items, strict=True)
        items = [
            replace(
                item,
                label=self.label(piece),
                act=partial(pick, piece),
                state=item.state
                | State.FOCUSED.when(place == focus)
                | State.MARKED.when(piece in self.marked)
                | State.ADVISED.when(piece in advised)
                | (active if piece in live else State.IDLE),
                tag=mark_tag if piece in self.marked else self.tag(piece),
            )
            for place, (piece, item) in enumerate(held)
        ]
        return position.with_items(zone_id, items)

    def _item(self, piece: P, origin: str) -> Item:
        return Item(str(piece), self.name(piece), picture=self.picture(piece), origin=origin)
