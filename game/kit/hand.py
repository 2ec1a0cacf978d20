"""The focus in a row of cards."""

from collections.abc import Callable

from game.audio.cue import Cue, row_azimuth
from game.engine.cards import Card, Cards
from game.interaction.picker import step_within
from game.locales.words import Words


class HandCursor:
    def __init__(self, cards: Callable[[], Cards]) -> None:
        """`cards` gives the hand as it is held now, from left to right."""
        self._cards = cards
        self._index = 0

    @property
    def cards(self) -> Cards:
        return self._cards()

    @property
    def index(self) -> int:
        return max(0, min(self._index, len(self.cards) - 1))

    @property
    def card(self) -> Card:
        return self.cards[self.index]

    def go_to(self, index: int) -> None:
        self._index = index

    def point_to(self, card: Card) -> None:
        self._index = self.cards.index(card)

    def move(self, step: int) -> bool:
        """True if the end of the row stopped it. Needs one card."""
        self._index, at_edge = step_within(self._index, step, len(self.cards))
        return at_edge

    def line(self, words: Words, label: str) -> str:
        return words("table-card-in-row", label=label, index=self.index + 1, count=len(self.cards))

    def cue(self, name: str) -> Cue:
        """From where the card is."""
        return Cue(name, row_azimuth(self.index, len(self.cards)), card=self.card)
