"""A match of Brisca as one seat knows it."""

from dataclasses import dataclass
from typing import Self

from game.engine.cards import DECK, Card, Cards
from game.engine.events import Event, Secret
from game.engine.pieces import face_up
from game.engine.view import put
from game.games.brisca.signs import true_signs
from game.kit.signs.view import Signed, SigningView
from game.kit.tricks.events import Drew, Played, TookTurned
from game.kit.tricks.view import TrickView

# The cards that are left out, by the number of players, so that the rest go round evenly.
_LEFT_OUT = {3: {Card(2, "b")}, 6: {card for card in DECK if card.value == 2}}


class Peeked(Secret):
    """`seat` has been shown a partner's cards."""

    partner: int
    cards: Cards


@dataclass(frozen=True, kw_only=True)
class BriscaView(TrickView, SigningView):
    @property
    def deck(self) -> Cards:
        return tuple(card for card in DECK if card not in _LEFT_OUT.get(self.setup.players, ()))

    @property
    def allows_swaps(self) -> bool:
        return bool(self.setup["exchange"])

    @property
    def hand_in_play(self) -> object:
        return self.deal, self.hand

    def may_sign(self, seat: int) -> bool:
        holds_cards = bool(self.trumps and face_up(self.hands[seat]))
        return self.has_signs and holds_cards and not self.is_over

    def signs_of(self, seat: int) -> tuple[str, ...]:
        return true_signs(face_up(self.hands[seat]), self.trumps) if self.may_sign(seat) else ()

    def _changed_by(self, event: Event) -> Self:
        match event:
            case Signed():
                return self._seeing(event)
            case Peeked(partner=partner, cards=cards):
                return self.but(hands=put(self.hands, partner, cards))
            case Played(seat) | Drew(seat) | TookTurned(seat) if self.signs_seen:
                return super()._changed_by(event)._without_signs_of(seat)
        return super()._changed_by(event)
