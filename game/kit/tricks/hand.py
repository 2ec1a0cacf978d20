"""The cards that a person holds in a trick game."""

from collections.abc import Collection
from typing import Any

from game.art.cards import BACK, Face
from game.engine.cards import Card, Cards
from game.interaction.controls import SeatPort
from game.kit.hand import Hand
from game.kit.tricks.narration import TrickNarrator
from game.kit.tricks.view import TrickView
from game.kit.tricks.words import in_order


class TrickHand(Hand[Card]):
    back = BACK
    _port: SeatPort[TrickView, TrickNarrator[Any]]

    def __init__(self, port: SeatPort[Any, Any], trumps: str | None = None) -> None:
        """With `trumps`, it sorts by that suit and not by the table's, as a review must."""
        super().__init__(port)
        self._trumps = trumps

    def in_order(self, pieces: Collection[Card]) -> Cards:
        return in_order(pieces, self._port.view.trumps if self._trumps is None else self._trumps)

    def name(self, piece: Card) -> str:
        return self._port.narrator.plain(piece)

    def picture(self, piece: Card) -> Face:
        return self._port.narrator.face(piece)

    def in_words(self) -> str:
        return self._port.narrator.hand(self._port.view)

    def label(self, piece: Card) -> str:
        """Names a card, and says whether it is a trump and whether it would win the trick."""
        view, effect = self._port.view, "none"
        if view.seat is not None and self._is_following:
            is_last = not view.rivals_to_come(view.seat)
            effect = "loses" if not view.would_win(piece) else "wins" if is_last else "leads"
        trump = int(piece.suit == view.trumps)
        return self._words.phrase("tricks-card", card=self.name(piece), trump=trump, effect=effect)

    def cue_name(self, piece: Card) -> str:
        return "card-takes" if self._is_following and self._port.view.would_win(piece) else "card"

    @property
    def _is_following(self) -> bool:
        """Whether the trick has begun, and this seat has yet to play to it."""
        view = self._port.view
        return bool(view.trick) and all(each.seat != view.seat for each in view.trick)
