"""The reasons that a player would give for a tile, for hints and the review."""

from collections.abc import Iterator
from typing import get_args

from game.engine.pieces import face_up
from game.games.domino.events import DRAW, PASS, Play
from game.games.domino.narration import DominoNarrator
from game.games.domino.tiles import bearing, pips_of
from game.games.domino.view import DominoView
from game.kit.coach import Form, ReasonedCoach
from game.locales.words import sentences

MESSAGES = (
    *(f"domino-advice-{form}" for form in get_args(Form)),
    "domino-review-too-soon",
    "domino-table-pieces",
)


class DominoCoach(ReasonedCoach[DominoView]):
    narrator: DominoNarrator
    # Any points at all put a deal's worth above one half.
    winning = 0.51

    def worded(self, view: DominoView, move: str, form: Form) -> str:
        if move in (DRAW, PASS):
            return self.words(f"domino-advice-{form}", kind=move, tile="", on="")
        tile, on = Play.of(move)
        has_two_ends = on is not None and not tile.is_double and {*tile} == {*view.ends}
        facts = {"tile": self.narrator.the(*tile), "on": self._the(on or 0)}
        return self.words(f"domino-advice-{form}", kind="end" if has_two_ends else "tile", **facts)

    def position(self, view: DominoView) -> str:
        ends = self.narrator.numbers(*view.ends) if view.chain else ""
        table = self.words("domino-advice-table", ends=ends, opens=int(not view.chain))
        return sentences(
            table, self.words("domino-advice-held", tiles=self.narrator.listed(view.hand))
        )

    def reasons(self, view: DominoView, move: str) -> Iterator[str]:
        assert view.seat is not None
        play = Play.of(move)
        for closing in filter(view.closes, view.plays_of(view.seat)):
            count = self._count(view, view.seat, closing)
            if closing == play:
                yield self.words("domino-reason-closes", **count)
                return
            if count["ours"] > count["theirs"] and not view.closes(play):
                yield self.words("domino-reason-stays-open", **count)
        yield from self._passes(view, view.seat, play)
        yield from self._own_hand(view, play)
        yield from self._numbers_opened(view, view.seat, play)
        yield from self._length(view, play)
        if play.tile.pips == max(each.tile.pips for each in view.plays_of(view.seat)):
            yield self.words("domino-reason-heavy", count=play.tile.pips)

    def _the(self, number: int) -> str:
        numbers = self.narrator.numbers(number)
        return self.words.phrase("domino-the-numbers", number=number, numbers=numbers)

    def _count(self, view: DominoView, seat: int, play: Play) -> dict[str, int]:
        """Counts a cierre as a player does, taking each unseen tile to be an average one."""
        setup, mean = view.setup, pips_of(view.unseen) / max(len(view.unseen), 1)
        held = [pips_of(face_up(hand)) + mean * hand.count(None) for hand in view.hands]
        sides = [sum(held[side :: setup.sides]) for side in range(setup.sides)]
        ours = sides.pop(setup.side_of(seat)) - play.tile.pips
        return {
            "ours": round(ours),
            "theirs": round(min(sides)),
            "partners": int(setup.has_partners),
        }

    def _passes(self, view: DominoView, seat: int, play: Play) -> Iterator[str]:
        ends, side_of = {*view.ends_after(play)}, view.setup.side_of
        for other in view.setup.round_from(seat)[1:]:
            lacks, name = view.traces[other].lacks, self.narrator.name(other)
            if side_of(other) != side_of(seat) and (failed := sorted(ends & lacks)):
                is_stuck = ends <= lacks and other == (seat + 1) % view.setup.players
                facts = {"numbers": self.narrator.numbers(*failed), "stuck": int(is_stuck)}
                yield self.words("domino-reason-rival-failed", name=name, **facts)
            elif side_of(other) == side_of(seat) and play.on in lacks - ends:
                numbers = self._the(play.on or 0)
                yield self.words("domino-reason-partner-failed", name=name, numbers=numbers)

    def _own_hand(self, view: DominoView, play: Play) -> Iterator[str]:
        kept = {*view.hand} - {play.tile}
        for end in dict.fromkeys(view.ends_after(play)):
            if (left := bearing(end) - view.down - {play.tile}) and left <= kept:
                facts = {"numbers": self._the(end), "count": len(left)}
                yield self.words("domino-reason-keeps-last", **facts)
        if play.tile.is_double:
            yield self.words("domino-reason-double")

    def _length(self, view: DominoView, play: Play) -> Iterator[str]:
        kept = {*view.hand} - {play.tile}
        for number in {*play.tile} if play.on is None else [play.tile.other(play.on)]:
            if count := len(kept & bearing(number)):
                yield self.words("domino-reason-long", numbers=self._the(number), count=count)

    def _numbers_opened(self, view: DominoView, seat: int, play: Play) -> Iterator[str]:
        ends, side_of = view.ends_after(play), view.setup.side_of
        for other in view.setup.round_from(seat)[1:]:
            trace, name = view.traces[other], self.narrator.name(other)
            theirs = {*trace.opened} - trace.lacks
            if side_of(other) == side_of(seat) and (backed := sorted(theirs & {*ends})):
                yield self.words("domino-reason-backs", name=name, numbers=self._the(backed[0]))
            elif side_of(other) != side_of(seat) and play.on in theirs - {*ends}:
                yield self.words("domino-reason-covers", name=name, numbers=self._the(play.on or 0))
