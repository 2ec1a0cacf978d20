"""A match of Escoba as one seat knows it."""

from dataclasses import dataclass
from typing import Self

from game.engine.cards import DECK, Card, Cards
from game.engine.events import Dealt, Event
from game.engine.pieces import face_up, without
from game.engine.setup import Setup
from game.engine.view import CardView, plus, put
from game.games.escoba.captures import CaptureRule, Play
from game.games.escoba.events import (
    DealBegan,
    LeftoversTaken,
    OpeningSwept,
    Played,
    PointCounted,
    TableLaid,
)


@dataclass(frozen=True, kw_only=True)
class EscobaView(CardView[Card]):
    # Each side's captured cards and escobas in this deal.
    piles: tuple[Cards, ...]
    escobas: tuple[int, ...]
    deal: int = 0
    leader: int = 0
    dealer: int = 0
    stock: int = len(DECK)
    table: Cards = ()
    last_taker: int | None = None
    last_play: Played | None = None
    count: tuple[PointCounted, ...] = ()

    @classmethod
    def opening(cls, setup: Setup, seat: int | None) -> Self:
        return cls(
            setup=setup,
            seat=seat,
            scores=(0,) * setup.sides,
            hands=((),) * setup.players,
            piles=((),) * setup.sides,
            escobas=(0,) * setup.sides,
        )

    @property
    def cards_to_play(self) -> int:
        return self.stock + sum(map(len, self.hands))

    @property
    def gains(self) -> list[int]:
        """The points that each side has scored in this deal."""
        return [
            escobas + sum(point.worth for point in self.count if point.side == side)
            for side, escobas in enumerate(self.escobas)
        ]

    def plays(self, card: Card) -> list[Play]:
        return CaptureRule.of(self.setup).plays(card, self.table)

    def moves_of(self, seat: int) -> tuple[str, ...]:
        return tuple(str(play) for card in face_up(self.hands[seat]) for play in self.plays(card))

    def takes_all(self, card: Card) -> bool:
        return CaptureRule.of(self.setup).takes_all(card.value, self.table)

    def is_escoba(self, play: Play) -> bool:
        clears = 0 < len(play.taken) == len(self.table) and not self.takes_all(play.card)
        return clears and (self.cards_to_play > 1 or bool(self.setup["last_sweep"]))

    def _changed_by(self, event: Event) -> Self:
        match event:
            case DealBegan(leader, dealer):
                fresh = self.opening(self.setup, self.seat)
                return fresh.but(
                    scores=self.scores, deal=self.deal + 1, leader=leader, dealer=dealer
                )
            case TableLaid(cards):
                return self.but(table=cards, stock=self.stock - len(cards))
            case Dealt(seat, cards):
                hands = put(self.hands, seat, cards)
                return self.but(hands=hands, stock=self.stock - len(cards))
            case OpeningSwept(seat, escobas):
                return self._captured(self.setup.side_of(seat), self.table, escobas)
            case Played(seat, card, taken, escoba):
                hands = put(self.hands, seat, without(self.hands[seat], (card,)))
                view = self.but(hands=hands, last_play=event)
                if not taken:
                    return view.but(table=(*self.table, card))
                return view._captured(self.setup.side_of(seat), (card, *taken), escoba)
            case LeftoversTaken(side, cards):
                return self._captured(side, cards, escobas=0)
            case PointCounted(side=side, worth=worth):
                scores = self.scores if side is None else plus(self.scores, side, worth)
                return self.but(scores=scores, count=(*self.count, event))
        return self

    def _captured(self, side: int, cards: Cards, escobas: int) -> Self:
        return self.but(
            table=tuple(card for card in self.table if card not in cards),
            piles=put(self.piles, side, self.piles[side] + cards),
            escobas=plus(self.escobas, side, escobas),
            scores=plus(self.scores, side, escobas),
            last_taker=side,
        )
