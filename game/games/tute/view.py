"""A match of Tute as one seat knows it, with the duties and the cantes that limit its moves."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from game.engine.cards import DECK, Card, Cards
from game.engine.events import Event
from game.engine.pieces import face_up
from game.engine.view import plus
from game.games.tute.cantes import FOURS, PAIRS, SING, TUTE, Sang, TuteCalled
from game.kit.tricks.cards import beats, of_suit
from game.kit.tricks.events import Played
from game.kit.tricks.view import TrickView

# How many cards each hand is dealt, by the number of players.
HAND_SIZES = {2: 6, 4: 10}
MONTAR, ASISTIR, FALLAR, PISAR = "montar", "asistir", "fallar", "pisar"


class Duty(NamedTuple):
    name: str
    cards: frozenset[Card]


@dataclass(frozen=True, kw_only=True)
class TuteView(TrickView):
    cantes: tuple[Sang, ...] = ()
    # The cantes since the last card.
    fresh_cantes: tuple[Sang, ...] = ()
    tute: TuteCalled | None = None

    @property
    def duties(self) -> list[Duty]:
        """What the next card must be. A player has the first of these duties that they can meet."""
        if self.stock or not (winning := self.winning):
            return []
        led = of_suit(self.trick[0].card.suit)
        higher = frozenset(card for card in DECK if beats(card, winning.card, self.trumps))
        trump = FALLAR if winning.card in led else PISAR
        return [Duty(MONTAR, led & higher), Duty(ASISTIR, led), Duty(trump, higher - led)]

    def duty_of(self, seat: int) -> Duty | None:
        return next((duty for duty in self.duties if duty.cards & {*self.hands[seat]}), None)

    def drags(self, card: Card) -> bool:
        """Returns whether leading a card is an arrastre, which makes the others play trumps."""
        return card.suit == self.trumps and not self.stock and any(len(h) > 1 for h in self.hands)

    @property
    def unsung(self) -> list[str]:
        """The suits that nobody has sung."""
        return [suit for suit in PAIRS if all(sang.suit != suit for sang in self.cantes)]

    def may_sing(self, seat: int) -> bool:
        """Returns whether it is a seat's moment to sing, if it has anything to sing."""
        won, side_of = self.last_won, self.setup.side_of
        is_ours = won is not None and side_of(won.seat) == side_of(seat)
        return is_ours and not self.trick and all(each.seat != seat for each in self.fresh_cantes)

    def pairs_of(self, seat: int) -> list[str]:
        """Returns the unsung suits whose rey and caballo a seat holds."""
        return [suit for suit in self.unsung if PAIRS[suit] <= {*self.hands[seat]}]

    def four_of(self, seat: int) -> int | None:
        """Returns the value with which a seat could call a tute, if any."""
        held = (value for value, four in FOURS.items() if four <= {*self.hands[seat]})
        return next(held, None) if self.setup["tutes"] else None

    def cantes_due(self, seat: int) -> tuple[str, ...]:
        """Returns the moves among which a seat must choose before any card is led."""
        if not self.may_sing(seat):
            return ()
        if self.four_of(seat):
            return (TUTE,)
        suits = self.pairs_of(seat)
        return tuple(SING + suit for suit in ([self.trumps] if self.trumps in suits else suits))

    def playable(self, seat: int) -> Cards:
        hand, duty = face_up(self.hands[seat]), self.duty_of(seat)
        if self.cantes_due(seat):
            return ()
        return tuple(card for card in hand if card in duty.cards) if duty else hand

    def moves_of(self, seat: int) -> tuple[str, ...]:
        return (*self.cantes_due(seat), *super().moves_of(seat))

    def _changed_by(self, event: Event) -> Self:
        match event:
            case Sang(seat, points=points):
                return self.but(
                    cantes=(*self.cantes, event),
                    fresh_cantes=(*self.fresh_cantes, event),
                    points=plus(self.points, self.setup.side_of(seat), points),
                )
            case TuteCalled():
                return self.but(tute=event)
            case Played():
                return super()._changed_by(event).but(fresh_cantes=())
        return super()._changed_by(event)
