"""Bakes a cue's position into its samples: the mixer forgets a channel's pan between sounds."""

import math

import numpy as np

from game.audio.catalogue import RATE, Samples

_EAR_TO_EAR_SECONDS = 0.0007
# In mono, hard left sounds this much lower and hard right this much higher.
_MONO_SEMITONES = 7


def transposed(samples: Samples, semitones: float) -> Samples:
    if not semitones:
        return samples
    times = np.arange(0, len(samples) - 1, 2 ** (semitones / 12))
    return np.asarray(np.interp(times, np.arange(len(samples)), samples), np.float32)


def placed(samples: Samples, azimuth: float, semitones: float, mode: str) -> Samples:
    """Mono samples as stereo frames, heard from a direction."""
    if mode == "mono":
        return _panned(transposed(samples, semitones + _MONO_SEMITONES * azimuth / 90), 0)
    frames = _panned(transposed(samples, semitones), azimuth)
    if mode == "headphones":
        lag = round(_EAR_TO_EAR_SECONDS * RATE * abs(math.sin(math.radians(azimuth))))
        frames = np.pad(frames, ((0, lag), (0, 0)))
        far_ear = int(azimuth < 0)
        frames[:, far_ear] = np.roll(frames[:, far_ear], lag)
    return frames


def _panned(samples: Samples, azimuth: float) -> Samples:
    angle = math.radians(45 + azimuth / 2)  # Equal power.
    return np.outer(samples, (math.cos(angle), math.sin(angle))).astype(np.float32)
