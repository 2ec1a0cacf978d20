"""Records the output of a sound server's sink, on the clock that the transcript uses."""

import os
import subprocess
import threading
import time
from typing import Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.audio.cue import RATE
from tools.rig import SoundServer, stop, until

# Loudness is judged in steps of this many frames.
_STEP = 220
STEP_SECONDS = _STEP / RATE
_STEPS_A_SECOND = RATE // _STEP
_SILENCE = 60


class Recording:
    def __init__(self, sound: SoundServer, sink: str) -> None:
        command = f"parec -d {sink}.monitor --format=s16le --rate={RATE} --latency-msec=10".split()
        self._process = subprocess.Popen(
            command, env=os.environ | sound.env, stdout=subprocess.PIPE
        )
        self._steps: list[bytes] = []
        # For each step, when the recording would have begun had that step come with no delay.
        self._starts: list[float] = []
        threading.Thread(target=self._read, daemon=True).start()
        until(lambda: len(self._steps) > _STEPS_A_SECOND, "the recording")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        stop(self._process)

    def sounding(self) -> NDArray[np.float64]:
        """Returns the times of the steps that are not silence."""
        frames = np.frombuffer(b"".join(self._steps), "<i2").reshape(-1, 2 * _STEP)
        loud = np.flatnonzero(abs(frames.astype(int)).max(axis=1) > _SILENCE)
        # The sink's clock drifts from ours, so each step takes the best of the second after it.
        starts = np.pad(self._starts[: len(frames)], (0, _STEPS_A_SECOND), "edge")
        began = sliding_window_view(starts, _STEPS_A_SECOND)[loud].min(axis=1)
        return np.asarray(began + loud * STEP_SECONDS)

    def _read(self) -> None:
        assert self._process.stdout is not None
        while len(step := self._process.stdout.read(4 * _STEP)) == 4 * _STEP:
            self._starts.append(time.monotonic() - (len(self._steps) + 1) * STEP_SECONDS)
            self._steps.append(step)
