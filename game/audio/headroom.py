"""Keeps cues that sound together from clipping, since SDL only adds them up."""

import time
from dataclasses import dataclass

import numpy as np

from game.audio.catalogue import Samples
from game.audio.cue import RATE

_BLOCK = 1024
# The sound card may be this far behind the clock.
_LAG_SECONDS = 0.15


@dataclass
class Sounding:
    """A cue that is playing on a channel, and how loud the rest of it is."""

    # For each block, the highest sample from there to the end.
    peaks: Samples
    began: float
    volume: float = 1.0

    @classmethod
    def of(cls, frames: Samples) -> "Sounding":
        levels, starts = frames.ravel(), np.arange(0, frames.size, 2 * _BLOCK)
        blocks = np.maximum(
            np.maximum.reduceat(levels, starts), -np.minimum.reduceat(levels, starts)
        )
        return cls(np.maximum.accumulate(blocks[::-1])[::-1], time.monotonic())

    @property
    def peak_to_come(self) -> float:
        block = int(max(0, time.monotonic() - self.began - _LAG_SECONDS) * RATE / _BLOCK)
        return self.volume * float(self.peaks[min(block, len(self.peaks) - 1)])


def make_room(playing: list[Sounding], new: Sounding, ceiling: float) -> None:
    """Lowers volumes just enough to stay under the ceiling. The new cue may use half of it."""
    old, wanted = sum(each.peak_to_come for each in playing), new.peak_to_come
    if old + wanted <= ceiling:
        return
    allowed = min(wanted, max(ceiling / 2, ceiling - old))
    new.volume = allowed / wanted if wanted else 1
    for each in playing:
        each.volume *= min(1, (ceiling - allowed) / old) if old else 1
