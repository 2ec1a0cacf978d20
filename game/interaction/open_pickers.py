"""Holds the lists that seats have opened over a table."""

from game.interaction.picker import Picker
from game.narration.announcer import Announcer
from game.narration.beat import Beat
from game.table.channels import Channels


class OpenPickers(dict[int | None, Picker]):
    """Maps a seat to its list. Narration that a list cuts off is told once all have closed."""

    def __init__(self, channels: Channels, announcer: Announcer) -> None:
        super().__init__()
        self._channels = channels
        self._announcer = announcer
        self._unheard: list[Beat] = []

    def open(self, seat: int | None, picker: Picker) -> None:
        self[seat] = picker
        if seat == self._channels.ears:
            self._unheard += self._announcer.set_aside()

    def refresh(self) -> None:
        """Words each list again, and closes any that no longer applies."""
        for seat, picker in list(self.items()):
            if fresh := picker.remake() if picker.remake else picker:
                picker.title, picker.choices = fresh.title, fresh.choices
                picker.index = picker.index and min(picker.index, len(fresh.choices) - 1)
            else:
                del self[seat]

    def abandon(self) -> None:
        """Closes every list and drops the narration cut off, which may be another's secret."""
        self.clear()
        self._unheard.clear()

    def tidy(self) -> bool:
        """Closes abandoned lists, and resumes the narration. Returns whether any list closed."""
        abandoned = self.keys() - {self._channels.ears, self._channels.eyes}
        for seat in abandoned:
            del self[seat]  # Its owner has handed over, and could never close it.
            self._unheard.clear()
        if self._unheard and not self:
            self._announcer.take_up(self._unheard)
            self._unheard = []
        return bool(abandoned)
