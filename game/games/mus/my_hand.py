"""A person's own hand at Mus: walking along it, and having it read."""

from collections.abc import Set

from game.engine.cards import Card
from game.games.mus.hands import in_order, rank_of
from game.games.mus.view import MusView
from game.games.mus.words.narration import MusNarrator
from game.interaction.controls import SeatPort
from game.kit.hand import HandCursor
from game.locales.cards import CardNames
from game.table.narrator import row_cues


class MyHand:
    """Wherever it is asked for, `marked` is the cards to be thrown away."""

    def __init__(self, port: SeatPort[MusView, MusNarrator]) -> None:
        self.cursor = HandCursor(lambda: in_order(port.view.hand, port.view.setup))
        self._port = port
        self._narrator = port.narrator
        self._words = port.narrator.words

    def label(self, card: Card, marked: Set[Card]) -> str:
        name = self._narrator.hand_words.rank(rank_of(card, self._port.view.setup))
        return self._words.phrase("mus-card-marked", card=name) if card in marked else name

    def line(self, marked: Set[Card]) -> str:
        return self.cursor.line(self._words, self.label(self.cursor.card, marked))

    def move(self, step: int, marked: Set[Card]) -> None:
        at_edge = bool(self.cursor.cards) and self.cursor.move(step)
        self.go_to(self.cursor.index, marked, "edge" if at_edge else "card")

    def go_to(self, index: int, marked: Set[Card], cue: str = "card") -> None:
        if index < len(self.cursor.cards):
            self.cursor.go_to(index)
            self._port.reply(self.line(marked), self.cursor.cue(cue))
        else:
            self._port.refuse(self._narrator.hand(self._port.view))

    def read(self) -> None:
        line = self._narrator.hand(self._port.view)
        self._port.reply(line, *row_cues("card", self.cursor.cards))

    def read_with_suits(self) -> None:
        cards, seat = self.cursor.cards, self._port.seat
        if not cards or seat is None:
            self.read()
            return
        listed = CardNames(self._words, "spanish").listing(cards, "plain")
        line = self._words("table-hand", cards=listed, **self._narrator.who(seat))
        self._port.reply(line, *row_cues("card", cards))
