"""The Oca in the window, where the tokens and the die keep step with their sounds."""

from dataclasses import replace
from typing import NamedTuple

from game.engine.view import put
from game.games.oca.events import Rolled, Walked
from game.games.oca.narration import QUICK_SHARE, RATTLE_SECONDS, STEP_SECONDS
from game.games.oca.position import BOARD_ZONE, DIE_ZONE, die
from game.games.oca.view import OcaView
from game.interaction.offer import Offer
from game.scenes.table.scene import TableScene

_TUMBLE = (3, 6, 2, 5, 1, 4)


class _Moment(NamedTuple):
    """The tokens' squares as the sound now has them, and the face of a die that is rolling."""

    squares: tuple[int, ...]
    rolling: int | None = None


class OcaScene(TableScene):
    def as_drawn(self, offer: Offer, view: OcaView) -> Offer:
        if self.app.stack.top is not self or not self.is_animating():
            return offer
        shown, moment = self.session.on_screen, self._moment()
        walking = shown.controls.position(_on_the_way(view, moment.squares), shown.narrator)
        squares = [item for item in offer.zone(BOARD_ZONE).items if item.can_be_picked]
        offer = offer.with_items(BOARD_ZONE, [*squares, *walking.zone(BOARD_ZONE).items])
        if moment.rolling is not None:
            offer = offer.with_items(DIE_ZONE, [die(moment.rolling)])
        return replace(offer, players=walking.players)

    def is_animating(self) -> bool:
        return self._moment() != _Moment(self.session.on_screen.view.scores)

    def _moment(self) -> _Moment:
        squares, announcer = self.session.on_screen.view.scores, self.app.announcer
        if announcer.pace.is_instant:
            return _Moment(squares)
        passage, began = self.session.table.passage
        elapsed = (announcer.clock() - began) / announcer.pace.stretch
        elapsed /= QUICK_SHARE if len(passage) > 1 else 1
        match passage:
            case [Walked(seat, path)]:
                squares = put(squares, seat, path[min(int(elapsed / STEP_SECONDS), len(path) - 1)])
            case [Rolled(), Walked(seat, path), *_]:
                # The token waits on its old square until the die has stopped.
                step = int((elapsed - RATTLE_SECONDS + STEP_SECONDS) / STEP_SECONDS)
                way = (path[0] - 1, *path)
                squares = put(squares, seat, way[step]) if step < len(way) else squares
        if passage and isinstance(passage[0], Rolled) and elapsed < RATTLE_SECONDS:
            face = _TUMBLE[int(elapsed / RATTLE_SECONDS * len(_TUMBLE))]
            return _Moment(squares, face if self.app.settings.animations else 0)
        return _Moment(squares)


def _on_the_way(view: OcaView, squares: tuple[int, ...]) -> OcaView:
    """Returns the view with its tokens on these squares, and no penalty for one yet to land."""
    walking = {seat for seat, square in enumerate(squares) if square != view.scores[seat]}
    waits = tuple(0 if seat in walking else turns for seat, turns in enumerate(view.turns_to_miss))
    in_well = None if view.in_well in walking else view.in_well
    return view.but(scores=squares, turns_to_miss=waits, in_well=in_well)
