"""The tiles that a person holds, and what each of them would do."""

from collections.abc import Collection, Sequence

from game.games.domino.events import Play
from game.games.domino.narration import DominoNarrator
from game.games.domino.pictures import BACK, TileFace
from game.games.domino.tiles import Tile
from game.games.domino.view import CAPICUA, CIERRO, DOMINO, DominoView
from game.games.domino.words import in_order
from game.interaction.controls import SeatPort
from game.kit.hand import Hand


class DominoHand(Hand[Tile]):
    """The tiles keep their places, but the focus goes first over those that can be played."""

    back, may_overlap = BACK, False
    _port: SeatPort[DominoView, DominoNarrator]

    def in_order(self, pieces: Collection[Tile]) -> Sequence[Tile]:
        return in_order(pieces)

    def name(self, piece: Tile) -> str:
        return self._port.narrator.plain(*piece)

    def picture(self, piece: Tile) -> TileFace:
        return TileFace(piece)

    def in_words(self) -> str:
        return self._port.narrator.hand(self._port.view)

    def plays(self, tile: Tile) -> list[Play]:
        """Returns the ways in which a tile can be played now, the left end first.

        There is only one if the deal would end either way.
        """
        port = self._port
        if port.seat is None or not port.may_move:
            return []
        plays = [play for play in port.view.plays_of(port.seat) if play.tile == tile]
        return plays[-1:] if all(map(self._ending, plays)) else plays

    @property
    def playable(self) -> Sequence[Tile]:
        return [tile for tile in self.pieces if self.plays(tile)]

    @property
    def reachable(self) -> Sequence[Tile]:
        return list(dict.fromkeys([*self.playable, *self.pieces]))

    def why_not(self, piece: Tile) -> str:
        view, narrator = self._port.view, self._port.narrator
        if not view.chain:
            return self._words("domino-must-open", tile=narrator.the(*self.playable[0]))
        facts = {"tile": narrator.the(*piece), "ends": narrator.numbers(*view.ends)}
        return self._words("domino-does-not-fit", **facts)

    def effect(self, play: Play) -> str:
        """Says what the ends would become, or that the play would end the deal."""
        ends = self._port.narrator.numbers(*self._port.view.ends_after(play))
        return self._words.phrase("domino-effect", call=self._ending(play) or "none", ends=ends)

    def label(self, piece: Tile) -> str:
        name, plays = self.name(piece), self.plays(piece)
        if not plays:
            return self._words.phrase("domino-barred", tile=name) if self._port.may_move else name
        if plays[0].on is None:
            return name
        effects = self._words.listing(map(self.effect, plays), "or")
        return self._words.phrase("domino-fitting", tile=name, effects=effects)

    def tag(self, piece: Tile) -> str:
        closes = CIERRO in map(self._ending, self.plays(piece))
        return self._words("domino-closes-tag") if closes else ""

    def cue_name(self, piece: Tile) -> str:
        return "tile-fits" if self.plays(piece) else "tile"

    def line(self) -> str:
        """In a seat's turn, only the tiles that fit are counted."""
        label = self.label(self.focused)
        counted = self.playable if self._port.may_move else self.pieces
        if self.focused not in counted or len(counted) == 1:
            return self._words("table-card", label=label)
        message = "domino-in-row" if self._words.ends_in_a_number(label) else "table-card-in-row"
        return self._words(
            message, label=label, index=counted.index(self.focused) + 1, count=len(counted)
        )

    def _ending(self, play: Play) -> str:
        """Returns the call with which a play would end the deal, if it would."""
        assert self._port.seat is not None
        call = self._port.view.call_for(self._port.seat, play)
        return call if call in (CIERRO, DOMINO, CAPICUA) else ""
