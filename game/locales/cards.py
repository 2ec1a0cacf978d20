"""Names cards in the player's language."""

from collections.abc import Collection, Iterable

from game.engine.cards import Card, Cards
from game.locales.words import Words


class CardNames:
    def __init__(self, words: Words, deck: str) -> None:
        self._words = words
        self.deck = deck

    def name(self, card: Card, form: str = "full") -> str:
        """Names a card by the message `card-FORM`: "sota de oros", "la sota de oros" or "sota"."""
        words, value = self._words, card.value
        rank = words.phrase("card-rank", value=value, deck=self.deck)
        suit = self.suit(card.suit)
        return words.phrase(f"card-{form}", rank=rank, suit=suit, value=value, deck=self.deck)

    def listing(self, cards: Iterable[Card], form: str = "full") -> str:
        # "Sota de oros, ocho" has a comma of its own, so commas cannot separate such names.
        style = "long" if form == "valued" and self.deck == "spanish" else "and"
        if self._words.brief and form in ("full", "plain", "valued"):
            style = "plain"
        return self._words.listing((self.name(card, form) for card in cards), style)

    def known(self, cards: Cards, suited: Collection[Card]) -> str:
        """Lists cards that the listener already knows, naming the suit only of those in `suited`.

        Those come first, or their suit would seem to apply to the whole list. A single rank keeps
        its article, since "coge tres" would mean three cards.
        """
        plain = "the-rank" if len(cards) == 1 else "bare"
        in_turn = sorted(cards, key=lambda card: card not in suited)
        names = (self.name(card, "full" if card in suited else plain) for card in in_turn)
        return self._words.listing(names)

    def suit(self, suit: str) -> str:
        return self._words.phrase(f"card-suit-{self.deck}", suit=suit)
