"""What a person can do at Brisca, besides what every trick game allows: the señas."""

from collections.abc import Collection
from dataclasses import replace

from game.art.portraits import Gesture
from game.games.brisca import keys as own_keys
from game.games.brisca.view import BriscaView
from game.games.brisca.words import BriscaNarrator
from game.interaction.actions import Action, Commands
from game.interaction.controls import SeatPort
from game.interaction.offer import Offer, Player
from game.kit.signs.controls import SignList, signing
from game.kit.signs.referee import AUTO_SIGNS
from game.kit.tricks.controls import TrickControls

GESTURES = {
    "as": Gesture.EYES_UP,
    "tres": Gesture.WINK,
    "rey": Gesture.LIPS_OUT,
    "caballo": Gesture.MOUTH_ASIDE,
    "sota": Gesture.TONGUE,
    "brisca": Gesture.HEAD_TILTED,
    "ciego": Gesture.EYES_SHUT,
}


class BriscaControls(TrickControls[BriscaView, BriscaNarrator]):
    keys = own_keys.TRICKS

    def __init__(self, port: SeatPort[BriscaView, BriscaNarrator]) -> None:
        super().__init__(port)
        self._signs = SignList(port, own_keys.SIGNS)

    def commands(self) -> Commands:
        return {own_keys.SIGNS: self._signs.open, **super().commands()}

    def idle_actions(self) -> Collection[Action]:
        return [*super().idle_actions(), *[own_keys.SIGNS] * (not self.port.view.has_signs)]

    def preferences(self) -> frozenset[str]:
        return frozenset([AUTO_SIGNS] * self.port.settings.switches["auto_signs"])

    def players(self, view: BriscaView, narrator: BriscaNarrator) -> list[Player]:
        return [signing(each, view, narrator, GESTURES) for each in super().players(view, narrator)]

    def offer(self) -> Offer:
        return replace(super().offer(), asides=self._signs.buttons())
