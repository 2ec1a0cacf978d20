"""The Oca in the window, where a token walks from square to square."""

from collections.abc import Sequence

from game.engine.events import Event
from game.engine.view import put
from game.games.oca.events import Walked
from game.games.oca.view import OcaView
from game.kit.track.events import Rolled
from game.kit.track.scene import TrackScene
from game.kit.track.sounds import QUICK_SHARE, RATTLE_SECONDS, STEP_SECONDS


class OcaScene(TrackScene):
    def time_share(self, passage: Sequence[Event]) -> float:
        return QUICK_SHARE if len(passage) > 1 else 1

    def on_the_way(self, view: OcaView, passage: Sequence[Event], elapsed: float) -> OcaView | None:
        match passage:
            case [Walked(seat, path)]:
                return _with_token(
                    view, seat, path[min(int(elapsed / STEP_SECONDS), len(path) - 1)]
                )
            case [Rolled(), Walked(seat, path), *_]:
                # The token waits on its old square until the die has stopped.
                step = int((elapsed - RATTLE_SECONDS + STEP_SECONDS) / STEP_SECONDS)
                way = (path[0] - 1, *path)
                return _with_token(view, seat, way[step]) if step < len(way) else None
        return None


def _with_token(view: OcaView, seat: int, square: int) -> OcaView | None:
    """Returns the view with a token short of its square, and with no penalty until it lands."""
    if square == view.scores[seat]:
        return None
    return view.but(
        scores=put(view.scores, seat, square),
        turns_to_miss=put(view.turns_to_miss, seat, 0),
        in_well=None if view.in_well == seat else view.in_well,
    )
