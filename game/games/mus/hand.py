"""The cards that a person holds at Mus."""

from collections.abc import Collection

from game.art.cards import BACK, Face
from game.engine.cards import Card, Cards
from game.games.mus.hands import in_order, rank_of
from game.games.mus.view import MusView
from game.games.mus.words.hand_words import HandWords, face_of
from game.games.mus.words.narration import MusNarrator
from game.interaction.controls import SeatPort
from game.kit.hand import Hand
from game.locales.cards import CardNames
from game.table.narrator import row_cues


class MusHand(Hand[Card]):
    """The marked cards are those to be thrown away."""

    back = BACK
    _port: SeatPort[MusView, MusNarrator]

    def in_order(self, pieces: Collection[Card]) -> Cards:
        return in_order(tuple(pieces), self._port.view.setup)

    def name(self, piece: Card) -> str:
        return HandWords(self._words).rank(rank_of(piece, self._port.view.setup))

    def picture(self, piece: Card) -> Face:
        return face_of(piece, self._port.view.setup, self._words)

    def in_words(self) -> str:
        return self._port.narrator.hand(self._port.view)

    def label(self, piece: Card) -> str:
        name = self.name(piece)
        return self._words.phrase("mus-card-marked", card=name) if piece in self.marked else name

    def read(self) -> None:
        self._port.reply(self.in_words(), *row_cues("card", tuple(self.pieces)))

    def read_with_suits(self) -> None:
        cards, seat = tuple(self.pieces), self._port.seat
        if not cards or seat is None:
            self.read()
            return
        listed = CardNames(self._words, "spanish").listing(cards, "plain")
        line = self._words("table-hand", cards=listed, **self._port.narrator.who(seat))
        self._port.reply(line, *row_cues("card", cards))
