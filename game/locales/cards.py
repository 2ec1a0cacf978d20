"""What cards are called."""

from collections.abc import Iterable

from game.engine.cards import Card
from game.locales.words import Words


class CardNames:
    def __init__(self, words: Words, deck: str) -> None:
        self._words = words
        self.deck = deck

    def name(self, card: Card, form: str = "full") -> str:
        """The forms are the `card-` messages: "sota de oros", "la sota de oros", "sota"..."""
        words, value = self._words, card.value
        rank = words.phrase("card-rank", value=value, deck=self.deck)
        suit = words.phrase(f"card-suit-{self.deck}", suit=card.suit)
        return words.phrase(f"card-{form}", rank=rank, suit=suit, value=value, deck=self.deck)

    def listing(self, cards: Iterable[Card], form: str = "full") -> str:
        # "Sota de oros, ocho" has a comma of its own.
        style = "long" if form == "valued" and self.deck == "spanish" else "and"
        if self._words.brief and form in ("full", "valued"):
            style = "plain"
        return self._words.listing((self.name(card, form) for card in cards), style)
