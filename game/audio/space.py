"""Bakes a cue's position into its samples: the mixer forgets a channel's pan between sounds.

kemar.npy is made by tools/make_hrtf.py from the measurements of a KEMAR dummy head by
Bill Gardner and Keith Martin, MIT Media Lab.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.audio.catalogue import Samples
from game.audio.cue import Cue

KEMAR = Path(__file__).with_name("kemar.npy")
KEMAR_STEP = 5
TAPS = 128
# The sound is filtered a block at a time. A travelling sound has another filter for each block.
_FFT, _BLOCK = 1024, 832
_BLOCKS_AT_ONCE = 12
# In mono, hard left sounds this much lower and hard right this much higher.
_MONO_SEMITONES = 9
# The gain and the low-pass filter's pole at the far side of the table.
_FAR_GAIN, _FAR_POLE = 0.72, 0.45
_DISTANCE_STEPS = 20


def placed(samples: Samples, cue: Cue, mode: str) -> Samples:
    """Returns mono samples as stereo frames that sound from the cue's place."""
    end = cue.to or cue.place
    if mode == "mono":  # Only pitch can show position, so the cue's own pitch is dropped.
        samples = _transposed(
            samples, *(_MONO_SEMITONES * each.azimuth / 90 for each in (cue.place, end))
        )
    elif cue.semitones:
        samples = _transposed(samples, cue.semitones, cue.semitones)
    count = -(-len(samples) // _BLOCK)
    # A sound is loudest at its start, so it has arrived well before its end.
    progress = np.minimum(np.linspace(0, 1.4, count), 1) if cue.to else np.zeros(1)
    azimuths = cue.azimuth + progress * (end.azimuth - cue.azimuth)
    distances = cue.distance + progress * (end.distance - cue.distance)
    filters = _directions(azimuths, mode) * _distances(distances)[:, None]
    frames = np.zeros((count + 1, _BLOCK, 2), np.float32)
    blocks = np.pad(samples, (0, count * _BLOCK - len(samples))).reshape(count, 1, _BLOCK)
    # A few blocks at a time: large temporary arrays cost more than the arithmetic does.
    for start in range(0, count, _BLOCKS_AT_ONCE):
        stop = min(start + _BLOCKS_AT_ONCE, count)
        spectra = np.fft.rfft(blocks[start:stop], _FFT) * (
            filters[start:stop] if cue.to else filters
        )
        filtered = np.fft.irfft(spectra)
        for ear in (0, 1):
            frames[start:stop, :, ear] += filtered[:, ear, :_BLOCK]
            frames[start + 1 : stop + 1, : _FFT - _BLOCK, ear] += filtered[:, ear, _BLOCK:]
    return frames.reshape(-1, 2)[: len(samples) + TAPS]


def _transposed(samples: Samples, first: float, last: float) -> Samples:
    """Returns the samples transposed by a number of semitones that glides from first to last."""
    if first == last == 0:
        return samples
    length = round(len(samples) / 2 ** ((first + last) / 24))
    speeds = np.linspace(2 ** (first / 12), 2 ** (last / 12), length)
    played, position = np.zeros(length, np.float32), 0.0
    for start in range(0, length, _BLOCK * _BLOCKS_AT_ONCE):
        times = position + speeds[start : start + _BLOCK * _BLOCKS_AT_ONCE].cumsum()
        position = times[-1]
        whole = np.minimum(times.astype(np.intp), len(samples) - 2)
        before, after = samples[whole], samples[whole + 1]
        played[start : start + len(times)] = before + (after - before) * (times % 1).astype(
            np.float32
        )
    return played


def _directions(azimuths: NDArray[np.floating], mode: str) -> NDArray[np.inexact]:
    if mode == "headphones":
        return np.asarray(_kemar()[np.rint((azimuths + 90) / KEMAR_STEP).astype(int)])
    angles = np.radians(45 + azimuths / 2 * (mode != "mono"))  # Equal power.
    return np.stack((np.cos(angles), np.sin(angles)), axis=1)[..., None].astype(np.float32)


def _distances(distances: NDArray[np.floating]) -> NDArray[np.complex64]:
    return np.asarray(_distance_filters()[np.rint(distances * _DISTANCE_STEPS).astype(int)])


@cache
def _kemar() -> NDArray[np.complex64]:
    return np.fft.rfft(np.load(KEMAR).astype(np.float32), _FFT).astype(np.complex64)


@cache
def _distance_filters() -> NDArray[np.complex64]:
    """Returns a filter for each distance. Further is softer, and duller by a one-pole low-pass."""
    distances = np.linspace(0, 1, _DISTANCE_STEPS + 1)[:, None]
    pole, gain = _FAR_POLE * distances, 1 + (_FAR_GAIN - 1) * distances
    one_sample_late = np.exp(-2j * np.pi * np.fft.rfftfreq(_FFT))
    return np.asarray(gain * (1 - pole) / (1 - pole * one_sample_late), np.complex64)
