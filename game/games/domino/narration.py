"""Narrates Dominó: turns its events into words and sound cues."""

from collections.abc import Sequence

from game.audio.cue import TABLE, WIDEST, Cue, Place
from game.engine.events import Dealt, Event
from game.engine.pieces import face_up
from game.games.domino.events import DealBegan, DealCounted, Drawn, Drew, Passed, Played
from game.games.domino.tiles import Tile
from game.games.domino.view import CAPICUA, CIERRO, DOBLO, DOMINO, DominoView
from game.games.domino.words import DominoWords
from game.locales.words import sentences
from game.narration.beat import Beat
from game.table.narrator import CENTRE, Moment

# The chain's left end and its right.
END_PLACES = (Place(-WIDEST, TABLE), Place(WIDEST, TABLE))
# An end sounds the note of its number, on a major scale from the blank to the six.
_NOTES = (-5, -3, -1, 0, 2, 4, 6)
_CALL_CUES = {CIERRO: "cierre", DOMINO: "last-tile", CAPICUA: "last-tile"}
_STIR_SECONDS, _SLIDE_SECONDS, _STEP_SECONDS = 1.1, 0.2, 0.16


def laid_cue(tile: Tile) -> str:
    return "double-laid" if tile.is_double else "tile-laid"


def end_cue(end: int, number: int, delay: float = 0.0) -> Cue:
    return Cue("open-end", END_PLACES[end].azimuth, delay, _NOTES[number], TABLE)


def ends_cues(view: DominoView, delay: float = 0.0) -> list[Cue]:
    return [end_cue(end, n, delay + end * _STEP_SECONDS) for end, n in enumerate(view.ends)]


class DominoNarrator(DominoWords):
    def joins(self, passage: Sequence[Event], event: Event) -> bool:
        if isinstance(passage[0], Drew):
            return isinstance(event, Drew | Drawn)
        return isinstance(passage[0], Dealt) and isinstance(event, Dealt)

    def moment(self, passage: Sequence[Event], after: DominoView) -> Moment | None:
        if isinstance(event := passage[0], Passed) and len({*after.ends}) == 1:
            return Moment(event.seat, "", "domino-reaction-pass")
        if isinstance(event, Played) and after.calls[event.seat] == CIERRO:
            return Moment(event.seat, "domino-reaction-cierre", "domino-reaction-cierre")
        return None

    def cry(self, view: DominoView, seat: int) -> str:
        """Returns what a seat called out with its last move."""
        return self.words("domino-cry", call=view.calls[seat]) if view.calls[seat] else ""

    def deal_result(self, view: DominoView) -> list[str]:
        """Returns who has won the deal and how much, and then the pips."""
        assert view.count is not None
        if view.count.side is None:
            return [self.words("domino-deal-tied"), self.pips(view)]
        facts = {"points": view.count.points, **self.side(view.count.side)}
        return [self.words("domino-deal-won", **facts), self.pips(view)]

    def _tell(self, passage: Sequence[Event], before: DominoView, after: DominoView) -> Beat | None:
        match passage[0]:
            case DealBegan():
                line = self.words("domino-deal", number=after.deal)
                return Beat(line, [Cue.at("stir", CENTRE)], hold=_STIR_SECONDS)
            case Dealt():
                seats = self.setup.round_from(self.front)
                return Beat(self.hands_of(after, seats), self._drawing(seats), hold=0.8)
            case Played() as played:
                return self._played(played, before, after)
            case Drew(seat):
                return self._drew(seat, passage, after)
            case Passed(seat):
                brisk = "domino-brisk-passed"
                message = brisk if self.hurries(brisk) else "domino-passed"
                line = self.words(message, ends=self.numbers(*after.ends), **self.who(seat))
                return Beat(line, [Cue.at("knock", self.place(seat))])
            case DealCounted(side=side):
                return self._counted(side, after)
        return None

    def _played(self, played: Played, before: DominoView, after: DominoView) -> Beat:
        """A tile is named from the half that joins the chain, so its last word is the new end."""
        seat, tile, on = played.seat, played.tile, played.on
        words, call, cry = self.words, after.calls[seat], self.cry(after, seat)
        end = CENTRE if on is None else END_PLACES[before.end_for(on)]
        cues = [Cue.at("tile-drawn", self.place(seat), to=end)]
        cues.append(Cue.at(laid_cue(tile), end, _SLIDE_SECONDS))
        cues += [Cue.at(_CALL_CUES[call], end, 2 * _SLIDE_SECONDS)] if call in _CALL_CUES else []
        halves, who = tile if on is None else (on, tile.other(on)), self.who(seat)
        if call == DOBLO:
            cry = words("domino-doubling", number=tile.high)
            aloud = [self.call(seat, cry, *cues)]
            return Beat(words("domino-says", cry=cry, **who), cues, aloud=aloud)
        if on is None:
            line = words("domino-opens", tile=self.the(*halves), **who)
        elif self.hurries("domino-brisk-played"):
            line = words("domino-brisk-played", tile=self.plain(*halves), **who)
        else:
            line = words("domino-played", tile=self.the(*halves), **who)
        if cry:
            return Beat(sentences(line, cry), cues, aloud=[Beat(line, cues), self.call(seat, cry)])
        is_square = len({*after.ends}) == 1
        if on is not None and (is_square or not self.is_brisk):
            ends = words("domino-leaves", ends=self.numbers(*after.ends), square=int(is_square))
            line = sentences(line, ends)
        return Beat(line, cues)

    def _drew(self, seat: int, passage: Sequence[Event], after: DominoView) -> Beat:
        drawn = tuple(tile for event in passage if isinstance(event, Drawn) for tile in event.cards)
        seen = [self.the(*tile) for tile in face_up(drawn)]
        facts = {"tiles": self.words.listing(seen) if seen else "", "seen": int(bool(seen))}
        line = self.words("domino-drew", count=len(drawn), **facts, **self.who(seat))
        gone = "" if after.stock else self.words("domino-stock", count=0)
        cues = self._drawing([seat] * len(drawn))
        return Beat(sentences(line, gone), cues, hold=len(drawn) * _STEP_SECONDS)

    def _drawing(self, seats: Sequence[int]) -> list[Cue]:
        return [
            Cue.at("tile-drawn", CENTRE, n * _STEP_SECONDS, to=self.place(seat))
            for n, seat in enumerate(seats)
        ]

    def _counted(self, side: int | None, view: DominoView) -> Beat:
        """Brisk narration leaves the tiles to a key, and gives the pips only if they decided."""
        won, pips = self.deal_result(view)
        scores = "" if max(view.scores) >= self.setup["target"] else self.scores(view)
        hands = "" if self.is_brisk else self.every_hand(view)
        line = sentences(won, pips * (all(view.hands) or not self.is_brisk), scores, hands)
        cue = Cue("tie") if side is None else Cue.at("deal-won", self.side_place(side))
        return Beat(line, [cue], waits=True)
