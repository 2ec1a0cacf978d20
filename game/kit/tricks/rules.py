"""The rules that trick games share: the deal, the tricks, the draw, the swap and the count."""

from abc import abstractmethod

from game.engine.cards import BY_CODE, Cards
from game.engine.chance import Outcome, read_pile
from game.engine.events import Dealt, Ended, Turn
from game.engine.match import Match
from game.engine.pieces import deal_round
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
from game.kit.tricks.view import T


class TrickMatch(Match[T]):
    # The points that the last trick adds to those of its cards.
    last_trick_points = 0
    # The face-down cards of the stock, top first.
    _stock: Cards

    @property
    @abstractmethod
    def _hand_size(self) -> int: ...

    @abstractmethod
    def _break_tie(self) -> int | None:
        """Returns the side that wins a deal whose best scores are level, if any does."""

    def _read_outcome(self, given: object) -> Outcome | None:
        pile = read_pile(given, self._pieces)
        return pile if pile and set(pile) == set(self._state.deck) else None

    def _begin(self) -> None:
        self._begin_deal(self.setup.first)

    def _begin_deal(self, leader: int) -> None:
        deck, seats = self._chance.shuffle(self._state.deck, "deal"), self.setup.round_from(leader)
        hands, rest = deal_round(deck, seats, self._hand_size)
        self._stock = rest[1:]
        self._emit(DealBegan(leader, len(deck)))
        for seat, cards in hands.items():
            self._emit(Dealt(seat, cards))
        self._emit(TrumpsShown(rest[0], None) if rest else TrumpsShown(deck[-1], seats[-1]))
        self._emit(Turn(leader))

    def _apply(self, seat: int, move: str) -> None:
        if move == SWAP:
            given, taken = self._state.swap_of(seat), self._state.turned
            assert given is not None
            assert taken is not None
            self._emit(Swapped(seat, given, taken))
            self._emit(Turn(seat))
            return
        self._emit(Played(seat, BY_CODE[move]))
        if len(self._state.trick) < self.setup.players:
            self._emit(Turn((seat + 1) % self.setup.players))
        else:
            self._end_trick()

    def _end_trick(self) -> None:
        state = self._state
        assert state.winning is not None
        winner, is_last = state.winning.seat, not any(state.hands)
        self._emit(TrickWon(winner, state.trick_points + self.last_trick_points * is_last))
        if state.stock:
            self._draw(winner)
        if not is_last:
            self._go_on_after_trick(winner)
            return
        points = self._state.points
        is_tied = points.count(max(points)) > 1
        self._end_deal(self._break_tie() if is_tied else points.index(max(points)))

    def _draw(self, winner: int) -> None:
        assert self._state.turned is not None
        for seat in self.setup.round_from(winner):
            drawn, self._stock = self._stock[:1], self._stock[1:]
            self._emit(Drew(seat, drawn) if drawn else TookTurned(seat, self._state.turned))

    def _go_on_after_trick(self, winner: int) -> None:
        self._emit(Turn(winner))

    def _end_deal(self, winner: int | None) -> None:
        self._emit(DealCounted(winner))
        if winner is not None and self.scores[winner] >= self.setup["target"]:
            self._emit(Ended((winner,)))
        else:
            self._begin_deal((self._state.first_leader + 1) % self.setup.players)
