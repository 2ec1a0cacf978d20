"""A trick game as one seat knows it. `scores` are the deals won."""

from dataclasses import dataclass
from typing import Self, TypeVar

from game.engine.cards import DECK, Card, Cards
from game.engine.events import Dealt, Event
from game.engine.pieces import face_up, without
from game.engine.setup import Setup
from game.engine.view import CardView, plus, put
from game.kit.tricks.cards import beats, points_of, swap_for
from game.kit.tricks.events import (
    SWAP,
    DealBegan,
    DealCounted,
    Drew,
    Played,
    Swapped,
    TookTurned,
    TrickWon,
    TrumpsShown,
)

Trick = tuple[Played, ...]


@dataclass(frozen=True, kw_only=True)
class TrickView(CardView[Card]):
    # Each side's cards and points in this deal.
    piles: tuple[Cards, ...]
    points: tuple[int, ...]
    deal: int = 0
    first_leader: int = 0
    # How many cards are left to draw, with the turned one.
    stock: int = 0
    # The card that shows the trumps, and the seat that got it once it is no longer on the table.
    turned: Card | None = None
    turned_holder: int | None = None
    trick: Trick = ()
    last_trick: Trick = ()
    last_won: TrickWon | None = None
    count: DealCounted | None = None

    @classmethod
    def opening(cls, setup: Setup, seat: int | None) -> Self:
        nothing, hands, piles = (0,) * setup.sides, ((),) * setup.players, ((),) * setup.sides
        return cls(setup=setup, seat=seat, scores=nothing, points=nothing, hands=hands, piles=piles)

    @property
    def deck(self) -> Cards:
        """The cards that this table plays with."""
        return DECK

    @property
    def allows_swaps(self) -> bool:
        return True

    @property
    def trumps(self) -> str:
        return self.turned.suit if self.turned else ""

    @property
    def on_table(self) -> Card | None:
        """The turned card, while it is still to be drawn."""
        return self.turned if self.turned_holder is None else None

    @property
    def unseen(self) -> Cards:
        """The cards that are in the stock, or in a hand that this view cannot see."""
        seen = {self.on_table, *(each.card for each in self.trick)}
        seen.update(*self.piles, *self.hands)
        return tuple(card for card in self.deck if card not in seen)

    @property
    def trick_points(self) -> int:
        return points_of(*(each.card for each in self.trick))

    @property
    def winning(self) -> Played | None:
        """The play that leads the trick so far."""
        best = None
        for play in self.trick:
            if best is None or beats(play.card, best.card, self.trumps):
                best = play
        return best

    def would_win(self, card: Card) -> bool:
        """Returns whether a card would take the lead of the trick."""
        return self.winning is None or beats(card, self.winning.card, self.trumps)

    def rivals_to_come(self, seat: int) -> list[int]:
        """Returns a seat's rivals who play after it in this trick."""
        order = self.setup.round_from(self.trick[0].seat if self.trick else seat)
        side_of = self.setup.side_of
        return [each for each in order[order.index(seat) + 1 :] if side_of(each) != side_of(seat)]

    def swap_of(self, seat: int) -> Card | None:
        """Returns the card that a seat could swap for the turned one, after winning a trick."""
        low = swap_for(self.on_table) if self.on_table and self.allows_swaps else None
        return low if low in self.hands[seat] else None

    def may_swap(self, seat: int) -> bool:
        has_just_won = self.last_won is not None and self.last_won.seat == seat and not self.trick
        return has_just_won and self.swap_of(seat) is not None

    def playable(self, seat: int) -> Cards:
        return face_up(self.hands[seat])

    def moves_of(self, seat: int) -> tuple[str, ...]:
        return (*map(str, self.playable(seat)), *[SWAP] * self.may_swap(seat))

    def _changed_by(self, event: Event) -> Self:
        match event:
            case DealBegan(leader, cards):
                fresh = self.opening(self.setup, self.seat)
                return fresh.but(
                    scores=self.scores, deal=self.deal + 1, first_leader=leader, stock=cards
                )
            case Dealt(seat, cards) | Drew(seat, cards):
                return self._given(seat, cards).but(stock=self.stock - len(cards))
            case TrumpsShown(card, holder):
                return self.but(turned=card, turned_holder=holder)
            case TookTurned(seat, card):
                return self._given(seat, self._as_held(seat, card)).but(stock=0, turned_holder=seat)
            case Played(seat, card):
                return self._without(seat, card).but(trick=(*self.trick, event))
            case Swapped(seat, given, taken):
                held = self._as_held(seat, taken)
                return self._without(seat, given)._given(seat, held).but(turned=given)
            case TrickWon(seat, points):
                side, won = self.setup.side_of(seat), tuple(each.card for each in self.trick)
                return self.but(
                    piles=put(self.piles, side, self.piles[side] + won),
                    points=plus(self.points, side, points),
                    trick=(),
                    last_trick=self.trick,
                    last_won=event,
                )
            case DealCounted(winner):
                scores = self.scores if winner is None else plus(self.scores, winner, 1)
                return self.but(scores=scores, count=event)
        return self

    def _as_held(self, seat: int, card: Card) -> tuple[Card | None]:
        """Returns a public card as it joins a hand: face down, if this view cannot see the hand."""
        return (None,) if None in self.hands[seat] else (card,)

    def _given(self, seat: int, cards: tuple[Card | None, ...]) -> Self:
        return self.but(hands=put(self.hands, seat, self.hands[seat] + cards))

    def _without(self, seat: int, card: Card) -> Self:
        return self.but(hands=put(self.hands, seat, without(self.hands[seat], (card,))))


T = TypeVar("T", bound=TrickView)
