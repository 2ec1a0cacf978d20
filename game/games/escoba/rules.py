"""The rules of Escoba: deals, turns and counts."""

from game.engine.cards import DECK, REY, Cards
from game.engine.events import Dealt, Ended, Turn
from game.engine.match import Match
from game.engine.pieces import deal_round
from game.games.escoba import scoring
from game.games.escoba.captures import Play, opening_escobas
from game.games.escoba.events import (
    DealBegan,
    DealCounted,
    LeftoversTaken,
    OpeningSwept,
    Played,
    Redealt,
    TableLaid,
)
from game.games.escoba.view import EscobaView

TABLE_CARDS = 4
HAND_CARDS = 3


def too_many_reyes(table: Cards) -> bool:
    return sum(card.value == REY for card in table) >= 3


class EscobaMatch(Match[EscobaView]):
    view_type = EscobaView
    _stock: Cards

    def _begin(self) -> None:
        self._begin_deal(self.setup.first)

    def _begin_deal(self, leader: int) -> None:
        preset = self.setup.preset
        dealer = leader if preset == "francesa" else (leader - 1) % self.setup.players
        self._emit(DealBegan(leader, dealer))
        laid = 0 if self.setup["scientifico"] else TABLE_CARDS
        deck = self._chance.shuffle(DECK, "deal")
        while preset in ("scopa", "scopone") and too_many_reyes(deck[:laid]):
            self._emit(Redealt(deck[:laid]))
            deck = self._chance.shuffle(DECK, "redeal")
        table, self._stock = deck[:laid], deck[laid:]
        self._emit(TableLaid(table))
        if preset == "quince" and (escobas := opening_escobas(table)):
            self._emit(OpeningSwept(dealer, escobas))
        self._deal_hands()

    def _deal_hands(self) -> None:
        leader = self._state.leader
        whole_stock = len(self._stock) // self.setup.players
        each = whole_stock if self.setup.preset == "scopone" else HAND_CARDS
        hands, self._stock = deal_round(self._stock, self.setup.round_from(leader), each)
        for seat, cards in hands.items():
            self._emit(Dealt(seat, cards))
        self._emit(Turn(leader))

    def _apply(self, seat: int, move: str) -> None:
        play = Play.parse(move)
        self._emit(Played(seat, play.card, play.taken, self._state.is_escoba(play)))
        if any(self._state.hands):
            self._emit(Turn((seat + 1) % self.setup.players))
        elif self._stock:
            self._deal_hands()
        else:
            self._count()

    def _count(self) -> None:
        if self._state.table and self._state.last_taker is not None:
            self._emit(LeftoversTaken(self._state.last_taker, self._state.table))
        for point in scoring.count(self.setup, self._state.piles):
            self._emit(point)
        self._emit(DealCounted())
        winner = scoring.winner(self.scores, self.setup)
        if winner is not None:
            self._emit(Ended((winner,)))
        else:
            self._begin_deal((self._state.leader + 1) % self.setup.players)
