"""Holds delayed cues, and plays each when it is due."""

from collections.abc import Callable, Sequence

from game.audio.cue import Cue
from game.narration.outputs import CuePlayer
from game.narration.transcript import Transcript


class CueSchedule:
    def __init__(
        self, player: CuePlayer, transcript: Transcript, clock: Callable[[], float]
    ) -> None:
        self._player = player
        self._transcript = transcript
        self._clock = clock
        self._cues: list[tuple[float, Cue]] = []

    @property
    def times(self) -> list[float]:
        return [due for due, _ in self._cues]

    def add(self, cues: Sequence[Cue], stretch: float) -> None:
        now = self._clock()
        self._cues += [(now + cue.delay * stretch, cue) for cue in cues]

    def drop_later_ones(self) -> None:
        """Drops the cues that are not due yet."""
        self._cues = [each for each in self._cues if each[0] <= self._clock()]

    def play_due(self) -> None:
        now = self._clock()
        while due := next((each for each in self._cues if each[0] <= now), None):
            self._cues.remove(due)
            cue = due[1]
            # A cue that travels is logged where it ends, which is whose it is.
            azimuth = round((cue.to or cue.place).azimuth, 1)
            self._transcript.write("cue", name=cue.name, azimuth=azimuth)
            self._player.play(cue)
