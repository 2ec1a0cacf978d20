"""Parchís in the window, where a piece hops from square to square."""

from collections.abc import Sequence

from game.engine.events import Event
from game.engine.view import plus
from game.games.parchis.board import GOAL
from game.games.parchis.events import Advanced
from game.games.parchis.narration import ROLL_SECONDS
from game.games.parchis.sounds import hop_seconds
from game.games.parchis.view import ParchisView
from game.kit.track.scene import TrackScene
from game.kit.track.sounds import QUICK_SHARE


class ParchisScene(TrackScene):
    def time_share(self, passage: Sequence[Event]) -> float:
        return QUICK_SHARE

    def on_the_way(
        self, view: ParchisView, passage: Sequence[Event], elapsed: float
    ) -> ParchisView | None:
        move = view.last_move
        if (
            not (move and isinstance(passage[-1], Advanced))
            or self.session.table.open_turn is not None
        ):
            return None
        walked = QUICK_SHARE * elapsed - ROLL_SECONDS * (len(passage) > 1)
        way, hops = [move.piece, *move.hops], max(0, int(walked // hop_seconds(move)) + 1)
        if hops >= len(way):
            return None
        pieces = view.pieces.placing(move.victim) if move.victim else view.pieces
        scores = plus(view.scores, move.piece.seat, -(move.landed.step == GOAL))
        return view.but(pieces=pieces.placing(way[hops]), scores=scores)
