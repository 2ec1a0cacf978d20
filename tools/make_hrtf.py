"""Makes game/audio/kemar.npy from the MIT KEMAR measurements, by Bill Gardner and Keith Martin.

Needs h5py, and the file that Debian's libmysofa1 ships:

    python -m tools.make_hrtf /usr/share/libmysofa/MIT_KEMAR_normal_pinna.sofa
"""

import sys
from pathlib import Path

import h5py
import numpy as np

from game.audio.cue import RATE
from game.audio.space import KEMAR, KEMAR_STEP, TAPS
from tools.sound.signals import Signal

_SIZE = 2048
# Outside this band the measurements hold too little to equalise by.
_LOWEST_HERTZ, _HIGHEST_HERTZ = 250, 10_000


def diffuse_field_filter(responses: Signal, elevations: Signal) -> Signal:
    """Removes what all directions share, chiefly the ear canal, since the listener has one too."""
    # The rings hold fewer measurements toward the pole, but not in exact proportion.
    _, ring, counts = np.unique(elevations, return_inverse=True, return_counts=True)
    weights = np.cos(np.radians(elevations)) / counts[ring]
    power = np.average((abs(np.fft.rfft(responses, _SIZE)) ** 2).mean(axis=1), 0, weights)
    low, high = (round(hertz * _SIZE / RATE) for hertz in (_LOWEST_HERTZ, _HIGHEST_HERTZ))
    power = power[np.clip(np.arange(len(power)), low, high)]
    # Minimum phase, by folding the cepstrum, so that the filter adds no delay.
    cepstrum = np.fft.irfft(-np.log(power) / 2)
    cepstrum[1 : _SIZE // 2] *= 2
    cepstrum[_SIZE // 2 + 1 :] = 0
    return np.asarray(np.exp(np.fft.rfft(cepstrum)))


def front_arc(sofa: Path) -> Signal:
    """Returns the responses from -90 (left) to 90 degrees, each for the left ear and the right."""
    with h5py.File(sofa) as file:
        responses, places = file["Data.IR"][:], file["SourcePosition"][:]
    wanted = [
        # The file's azimuth runs anticlockwise.
        np.flatnonzero((places[:, 1] == 0) & np.isclose(places[:, 0], -azimuth % 360))[0]
        for azimuth in range(-90, 91, KEMAR_STEP)
    ]
    spectra = np.fft.rfft(responses[wanted], _SIZE) * diffuse_field_filter(responses, places[:, 1])
    arc = np.fft.irfft(spectra)
    # All responses are cut at the same sample, which keeps their time differences.
    first = np.argmax(abs(arc).max(axis=(0, 1)) > 0.05 * abs(arc).max()) - 2
    arc = arc[..., first : first + TAPS] * np.minimum(np.arange(TAPS)[::-1] / 32, 1)
    # Even loudness all round, as with equal-power panning.
    return np.asarray(arc / np.sqrt((arc**2).sum(axis=(1, 2), keepdims=True)))


if __name__ == "__main__":
    np.save(KEMAR, front_arc(Path(sys.argv[1])).astype(np.float16))
