"""A race in the window, where the tokens and the die keep step with their sounds."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.engine.events import Event
from game.interaction.offer import Offer
from game.kit.track.events import Rolled
from game.kit.track.position import BOARD_ZONE, DIE_ZONE, die
from game.kit.track.sounds import RATTLE_SECONDS
from game.scenes.table.scene import TableScene

_TUMBLE = (3, 6, 2, 5, 1, 4)


class TrackScene(TableScene):
    @abstractmethod
    def time_share(self, passage: Sequence[Event]) -> float:
        """Returns the share of their usual time that a passage's rattle and steps take."""

    @abstractmethod
    def on_the_way(self, view: Any, passage: Sequence[Event], elapsed: float) -> Any:
        """Returns the view as the sound now has it, or None if every token is where it belongs."""

    def as_drawn(self, offer: Offer, view: Any) -> Offer:
        if self.app.stack.top is not self:
            return offer
        shown, (under_way, face) = self.session.on_screen, self._moment()
        if under_way:
            walking = shown.controls.position(under_way, shown.narrator)
            squares = [item for item in offer.zone(BOARD_ZONE).items if not item.picture]
            offer = offer.with_items(BOARD_ZONE, [*squares, *walking.zone(BOARD_ZONE).items])
            offer = replace(offer, players=walking.players)
        return offer if face is None else offer.with_items(DIE_ZONE, [die(face)])

    def is_animating(self) -> bool:
        return self._moment() != (None, None)

    def _moment(self) -> tuple[Any, int | None]:
        """Returns the view with a token on its way, and the face of a die that is still rolling."""
        announcer, (passage, began) = self.app.announcer, self.session.table.passage
        if announcer.pace.is_instant or not passage:
            return None, None
        elapsed = (announcer.clock() - began) / announcer.pace.stretch / self.time_share(passage)
        face = None
        if isinstance(passage[0], Rolled) and elapsed < RATTLE_SECONDS:
            tumbling = _TUMBLE[int(elapsed / RATTLE_SECONDS * len(_TUMBLE))]
            face = tumbling if self.app.settings.animations else 0
        return self.on_the_way(self.session.on_screen.view, passage, elapsed), face
