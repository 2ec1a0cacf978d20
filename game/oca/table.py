"""The Oca's table, which can hurry the game along for a person left in the well."""

from game.engine.events import Event
from game.oca.events import Freed, Stranded
from game.oca.narration import OcaNarrator
from game.oca.view import OcaView
from game.table.table import Table


class OcaTable(Table[OcaView, OcaNarrator]):
    # Set when the telling has stopped to offer the rest quickly.
    offer_due = False

    def tell_quickly(self, quick: bool) -> None:
        for perspective in self.perspectives.values():
            perspective.narrator.quick = quick

    def _tell(self, passage: list[Event]) -> None:
        super()._tell(passage)
        match passage[0]:
            case Stranded(seat) if seat in self.people and not self._hurrying:
                self.offer_due = self.paused = True
            case Freed():
                self.tell_quickly(False)

    def move_on(self) -> None:
        if self.offer_due:  # Enter has only cut the line short: the offer comes next.
            self._announcer.drop_line()
        else:
            super().move_on()

    def hurry(self) -> None:
        self.offer_due = False
        super().hurry()
