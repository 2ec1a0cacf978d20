"""A match of Dominó as one seat knows it. `scores` are points."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from game.engine.events import Dealt, Event
from game.engine.pieces import face_up, without
from game.engine.setup import Setup
from game.engine.view import CardView, plus, put
from game.games.domino.events import (
    DRAW,
    PASS,
    DealBegan,
    DealCounted,
    Drawn,
    Drew,
    Passed,
    Play,
    Played,
)
from game.games.domino.tiles import TILES, Tile, Tiles, bearing, opening_rank
from game.games.domino.trace import Trace

LEFT, RIGHT = 0, 1
HAND_SIZE = 7
# These are what a player calls out on a double, on closing, and on the last tile.
DOBLO, CIERRO, DOMINO, CAPICUA = "doblo", "cierro", "domino", "capicua"


class Link(NamedTuple):
    """A tile as it lies in the chain, with the seat that played it."""

    left: int
    right: int
    seat: int

    @property
    def tile(self) -> Tile:
        return Tile.of(self.left, self.right)


@dataclass(frozen=True, kw_only=True)
class DominoView(CardView[Tile]):
    traces: tuple[Trace, ...]
    # What each seat has just called out, if anything. A pass stays until that seat's next move.
    calls: tuple[str, ...]
    deal: int = 0
    stock: int = len(TILES)
    # The tiles on the table from left to right, and the place among them of the one that opened.
    chain: tuple[Link, ...] = ()
    start: int = 0
    count: DealCounted | None = None

    @classmethod
    def opening(cls, setup: Setup, seat: int | None) -> Self:
        return cls(
            setup=setup,
            seat=seat,
            scores=(0,) * setup.sides,
            hands=((),) * setup.players,
            traces=(Trace(),) * setup.players,
            calls=("",) * setup.players,
        )

    @property
    def ends(self) -> tuple[int, ...]:
        """The numbers at the left end and the right. Before the first tile there are none."""
        return (self.chain[0].left, self.chain[-1].right) if self.chain else ()

    @property
    def down(self) -> frozenset[Tile]:
        return frozenset(link.tile for link in self.chain)

    @property
    def unseen(self) -> Tiles:
        """The tiles that are in the stock, or in a hand that this view cannot see."""
        seen = self.down.union(*map(face_up, self.hands))
        return tuple(tile for tile in TILES if tile not in seen)

    @property
    def is_closed(self) -> bool:
        """Whether every tile that would fit is already down."""
        return bool(self.chain) and bearing(*self.ends) <= self.down

    def end_for(self, on: int | None) -> int:
        """Returns the end at which a tile played on this number goes."""
        return RIGHT if on is None or on == self.ends[RIGHT] else LEFT

    def ends_after(self, play: Play) -> tuple[int, ...]:
        if play.on is None:
            return tuple(play.tile)
        return put(self.ends, self.end_for(play.on), play.tile.other(play.on))

    def closes(self, play: Play) -> bool:
        return bearing(*self.ends_after(play)) <= self.down | {play.tile}

    def call_for(self, seat: int, play: Play) -> str:
        """Returns what a player calls out with a play, if anything.

        A capicúa is a last tile that fits both ends, when they differ.
        """
        if len(self.hands[seat]) == 1:
            is_capicua = not play.tile.is_double and play.tile == Tile.of(*self.ends)
            return CAPICUA if is_capicua else DOMINO
        if self.closes(play):
            return CIERRO
        return DOBLO if self.chain and play.tile.is_double else ""

    def plays_of(self, seat: int) -> list[Play]:
        hand = face_up(self.hands[seat])
        if self.chain:
            ends = dict.fromkeys(self.ends)
            return [Play(tile, end) for tile in hand for end in ends if end in tile]
        if self.deal == 1 and hand:
            return [Play(max(hand, key=opening_rank), None)]
        return [Play(tile, None) for tile in hand]

    def moves_of(self, seat: int) -> tuple[str, ...]:
        return tuple(map(str, self.plays_of(seat))) or (DRAW if self.stock else PASS,)

    def _changed_by(self, event: Event) -> Self:
        match event:
            case DealBegan():
                fresh = self.opening(self.setup, self.seat)
                return fresh.but(scores=self.scores, deal=self.deal + 1)
            case Dealt(seat, tiles) | Drawn(seat, tiles):
                trace = self.traces[seat]
                trace = trace._replace(ruled_out=trace.ruled_out + (frozenset(),) * len(tiles))
                return self.but(
                    hands=put(self.hands, seat, self.hands[seat] + tiles),
                    traces=put(self.traces, seat, trace),
                    stock=self.stock - len(tiles),
                )
            case Drew(seat) | Passed(seat):
                trace = self.traces[seat].holding_none_of(bearing(*self.ends))
                trace = trace._replace(failed=trace.failed.union(self.ends))
                calls = self._calls_with(seat, PASS * isinstance(event, Passed))
                return self.but(traces=put(self.traces, seat, trace), calls=calls)
            case Played(seat, tile, on):
                hands = put(self.hands, seat, without(self.hands[seat], (tile,)))
                laid = self._opened(seat, tile) if on is None else self._extended(seat, tile, on)
                return laid.but(
                    hands=hands, calls=self._calls_with(seat, self.call_for(seat, event.play))
                )
            case DealCounted(hands, side, points):
                scores = self.scores if side is None else plus(self.scores, side, points)
                return self.but(hands=hands, scores=scores, count=event)
        return self

    def _calls_with(self, seat: int, call: str) -> tuple[str, ...]:
        return put(tuple(PASS * (each == PASS) for each in self.calls), seat, call)

    def _opened(self, seat: int, tile: Tile) -> Self:
        traces = put(self.traces, seat, self.traces[seat].after_play(tile, tile.high, None))
        if self.deal == 1:
            better = frozenset(each for each in TILES if opening_rank(each) > opening_rank(tile))
            traces = tuple(trace.holding_none_of(better) for trace in traces)
        return self.but(chain=(Link(*tile, seat),), traces=traces)

    def _extended(self, seat: int, tile: Tile, on: int) -> Self:
        end = self.end_for(on)
        trace = self.traces[seat].after_play(tile, on, self.ends[1 - end])
        view = self.but(traces=put(self.traces, seat, trace))
        if end == RIGHT:
            return view.but(chain=(*self.chain, Link(on, tile.other(on), seat)))
        return view.but(chain=(Link(tile.other(on), on, seat), *self.chain), start=self.start + 1)
