"""Words a position of Parchís: what a sighted player gets from a glance at the board."""

from collections.abc import Sequence
from itertools import groupby

from game.games.parchis.board import (
    COLOURS,
    EXIT,
    GOAL,
    RING,
    SAFE,
    WAYS,
    Piece,
    colour_and_step,
    colour_of,
    kind_of,
    number_of,
)
from game.games.parchis.effects import Effect, effects_of
from game.games.parchis.pieces import CAPTURE_BONUS, Move, Pieces, Stuck
from game.games.parchis.view import ParchisView
from game.locales.words import sentences
from game.table.narrator import Narrator

# A rival counts as a piece's neighbour up to this many squares away, which a six and a roll reach.
_NEAR = 12


class ParchisWords(Narrator[ParchisView]):
    def introduction(self) -> str:
        seats = self.setup.round_from(self.front)
        colours = [self.colour(self._colour_of(seat)) for seat in range(self.setup.players)]
        listed = self.figures(colours, order=seats)
        return sentences(super().introduction(), self.words("parchis-colours", colours=listed))

    def scores(self, view: ParchisView) -> str:
        return self.words("parchis-in-the-goal", figures=self.figures(view.scores))

    def standing(self, view: ParchisView) -> str:
        left = [view.pieces.to_go(seat) for seat in range(self.setup.players)]
        order = sorted(self.sides_from_mine(), key=left.__getitem__)
        is_led = left[order[0]] < left[order[1]]
        return sentences(
            self.words("parchis-leads", **self.who(order[0])) * is_led,
            self.scores(view) * any(view.scores),
            self.words("parchis-to-go", figures=self.figures(left, order=order)),
        )

    def situation(self, view: ParchisView) -> str:
        return sentences(self.scores(view) * any(view.scores), self.mine(view))

    def on_taking_over(self, view: ParchisView) -> str:
        return self.mine(view)

    def whose_turn(self, view: ParchisView, next_turn: int | None = None) -> str:
        if view.choices and view.turn is not None and view.turn != self.you:
            return self.words("parchis-choosing", name=self.name(view.turn))
        return super().whose_turn(view, next_turn)

    def colour(self, colour: int) -> str:
        return self.words.phrase("parchis-colour", colour=COLOURS[colour])

    def at(self, square: int) -> str:
        return self.words.phrase("parchis-at", kind=kind_of(square), number=number_of(square))

    def ends(self, move: Move) -> dict[str, object]:
        """Returns the variables that say where a move starts and ends, with their prepositions."""
        start, end = move.piece.square, move.landed.square
        return {
            "origin": self.origin(start),
            "destination": self.words.phrase(
                "parchis-to", kind=kind_of(end), number=number_of(end)
            ),
        }

    def origin(self, square: int) -> str:
        return self.words.phrase("parchis-from", kind=kind_of(square), number=number_of(square))

    def mine(self, view: ParchisView) -> str:
        return self.pieces_of(view, self.front)

    def rivals(self, view: ParchisView) -> str:
        return sentences(*(self.pieces_of(view, n) for n in self.setup.round_from(self.front)[1:]))

    def pieces_of(self, view: ParchisView, seat: int) -> str:
        """Lists a seat's pieces, front first."""
        items = []
        for square, group in groupby(view.pieces.of(seat), lambda piece: piece.square):
            first, *others = group
            facts = {"count": 1 + len(others), "left": GOAL - first.step, "at": self.at(square)}
            kind = "safe" if square in SAFE else kind_of(square)
            kind = "barrier" if square in view.pieces.barriers else kind
            items.append(self.words.phrase("parchis-group", kind=kind, **facts))
        facts = {"colour": self.colour(self._colour_of(seat)), **self.who(seat)}
        return self.words("parchis-pieces", listed=self.words.listing(items, "long"), **facts)

    def neighbours(self, view: ParchisView) -> str:
        lines = (self.surroundings(view.pieces, each) for each in view.pieces.in_play(self.front))
        return sentences(*lines) or self.words("parchis-none-out")

    def surroundings(self, pieces: Pieces, piece: Piece) -> str:
        """Says where a piece is, and which rivals are near behind and ahead, and by how many."""
        square, words = piece.square, self.words
        kind = "barrier" if square in pieces.barriers else "safe" if square in SAFE else "plain"
        where = words("parchis-piece", kind=kind, at=self.at(square), left=GOAL - piece.step)
        if square not in RING:
            return where
        rivals = [each for each in pieces.all if each.seat != piece.seat and each.square in RING]
        behind = self._nearest(pieces, [(each.distance_to(square), each) for each in rivals])
        ahead = self._nearest(pieces, [(piece.distance_to(each.square), each) for each in rivals])
        beside = [each.seat for each in pieces.on(square) if each.seat != piece.seat]
        if not (beside or behind or ahead):
            return sentences(where, words("parchis-none-near"))
        return sentences(
            where,
            *(words("parchis-beside", name=self.name(seat)) for seat in beside),
            words("parchis-behind", listed=behind) if behind else words("parchis-none-behind"),
            words("parchis-ahead", listed=ahead) if ahead else words("parchis-none-ahead"),
        )

    def barriers(self, view: ParchisView) -> str:
        lines = (
            self.words("parchis-barrier-of", at=self.at(square), **self.who(seat))
            for square, seat in sorted(view.pieces.barriers.items())
        )
        return sentences(*lines) or self.words("parchis-no-barriers")

    def roll_would(self, face: int, view: ParchisView) -> str:
        pieces, count = view.pieces, view.pieces.count_of(self.front, face)
        lines = (self.prospect(each, pieces) for each in pieces.outcomes(self.front, count))
        return sentences(self.words("parchis-with-a", face=face, seven=int(count > face)), *lines)

    def prospect(self, outcome: Move | Stuck, pieces: Pieces) -> str:
        """Says what a count does for a piece, starting with which piece it is."""
        if isinstance(outcome, Stuck):
            return self.excuse(outcome, pieces)
        # The squares already say that a piece comes out or reaches the goal.
        further = (e for e in effects_of(outcome, pieces) if e.kind not in ("out", "goal"))
        if effects := sentences(*map(self.effect, further)):
            return self.words("parchis-prospect", effects=effects, **self.ends(outcome))
        return self.words("parchis-route", **self.ends(outcome))

    def choice(self, move: Move, pieces: Pieces) -> str:
        route = self.words("parchis-route", **self.ends(move))
        return sentences(*map(self.effect, effects_of(move, pieces)), route)

    def effect(self, effect: Effect) -> str:
        names = self.names(effect.seats) if effect.seats else ""
        return self.words("parchis-effect", kind=effect.kind, names=names)

    def excuse(self, stuck: Stuck, pieces: Pieces) -> str:
        piece, why, square = stuck
        return self.words(
            "parchis-stuck",
            why=why,
            origin=self.origin(piece.square),
            at=self.at(square or piece.square),
            left=GOAL - piece.step,
            **self.who(pieces.barriers.get(square, piece.seat)),
        )

    def describe(self, view: ParchisView, square: int) -> str:
        """Says what a square is, and who stands there."""
        kind, colour = kind_of(square), colour_and_step(square)[0]
        if square in RING:
            exits = [way[EXIT] for way in WAYS]
            kind = "exit" if square in exits else "safe" if square in SAFE else kind
            colour = exits.index(square) if square in exits else 0
        facts = {"number": number_of(square), "colour": COLOURS[colour]}
        there, lines = view.pieces.on(square), [self.words("parchis-square", kind=kind, **facts)]
        for seat, group in groupby(piece.seat for piece in there):
            facts = {"count": len([*group]), "barrier": int(square in view.pieces.barriers)}
            lines.append(self.words("parchis-here", **facts, **self.who(seat)))
        return sentences(*lines)

    def _colour_of(self, seat: int) -> int:
        return colour_of(seat, self.setup.players)

    def _nearest(self, pieces: Pieces, rivals: Sequence[tuple[int | None, Piece]]) -> str:
        """Lists the near rivals at their distances, or else the nearest that a bonus reaches."""
        found = sorted(
            {(far, each.seat, each.square) for far, each in rivals if far and far <= CAPTURE_BONUS}
        )
        items = [
            self.words.phrase(
                "parchis-neighbour",
                name=self.name(seat),
                distance=far,
                barrier=int(square in pieces.barriers),
            )
            for far, seat, square in [each for each in found if each[0] <= _NEAR] or found[:1]
        ]
        return self.words.listing(items) if items else ""
