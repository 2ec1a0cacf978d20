"""The cards that a person holds at Escoba."""

from collections.abc import Collection

from game.art.cards import BACK, Face
from game.engine.cards import Card, Cards
from game.games.escoba.view import EscobaView
from game.games.escoba.words.narration import EscobaNarrator, in_order
from game.interaction.controls import SeatPort
from game.kit.hand import Hand


class EscobaHand(Hand[Card]):
    back = BACK
    _port: SeatPort[EscobaView, EscobaNarrator]

    def in_order(self, pieces: Collection[Card]) -> Cards:
        return in_order(tuple(pieces))

    def name(self, piece: Card) -> str:
        return self._port.narrator.cards.name(piece, "valued")

    def picture(self, piece: Card) -> Face:
        return self._port.narrator.face(piece)

    def in_words(self) -> str:
        return self._port.narrator.hand(self._port.view)

    def label(self, piece: Card, name: str = "") -> str:
        """Returns the card, or a shorter `name` for it, with what it would capture."""
        return self._port.narrator.card_in_hand(self._port.view, piece, self.tells_captures, name)

    def cue_name(self, piece: Card) -> str:
        takes = self.tells_captures and self._port.view.plays(piece)[0].taken
        return "card-takes" if takes else "card"

    @property
    def tells_captures(self) -> bool:
        return self._port.settings.switches["capture_hints"]
