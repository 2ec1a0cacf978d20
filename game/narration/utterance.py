"""Works out when a spoken line has ended, from its voice's report or from an estimate."""

from collections.abc import Callable

from game.speech.line import Line, State

# A voice that should report a line's end gets this many times the estimate, plus these seconds.
_PATIENCE, _GRACE_SECONDS = 3.0, 2.0
_LOOK_SECONDS = 0.01
# A reader falls silent at a key a moment before the game gets that key.
_KEY_SECONDS = 0.08
# A line may well outlast its estimate by this fraction.
_DOUBT = 0.25


class Utterance:
    def __init__(
        self, line: Line, seconds: float, clock: Callable[[], float], patient: bool = True
    ) -> None:
        """`seconds` is the estimate at the usual speed. If not `patient`, it is also the limit."""
        self.line = line
        self._seconds = seconds
        self._clock = clock
        self._patient = patient
        self._began = clock()
        self._ended_at: float | None = None
        self._is_estimated = False

    def finished(self) -> bool:
        """Returns whether the line has ended, by its voice's report or else by the estimate."""
        if self._ended_at is None:
            now = self._clock()
            if self.line.state is State.ENDED:
                self._ended_at = now
            elif now >= (limit := self._limit):
                self._ended_at, self._is_estimated = limit, True
        return self._ended_at is not None

    def ended_at(self, surely: bool = False) -> float:
        """Returns when the line ended, or infinity. `surely` adds a margin to an estimate."""
        if not self.finished() or self._ended_at is None:
            return float("inf")
        return self._ended_at + surely * self._is_estimated * _DOUBT * self._estimate

    @property
    def was_heard(self) -> bool:
        """Whether the line ended by itself, and not because of the key that is being answered."""
        was_cut = self.line.any_key_cuts_it and self.line.state is State.ENDED
        return self._clock() >= self.ended_at() + was_cut * _KEY_SECONDS

    @property
    def next_look(self) -> float:
        """The time at which `finished` is next worth asking."""
        return min(self._limit, self._clock() + _LOOK_SECONDS) if self.line.is_open else self._limit

    @property
    def _estimate(self) -> float:
        return self._seconds / self.line.speed

    @property
    def _limit(self) -> float:
        if self._patient and self.line.is_open:
            return self._began + _PATIENCE * self._estimate + _GRACE_SECONDS
        return self._began + self._estimate
