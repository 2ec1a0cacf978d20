"""A few spoken words, as they sound from a seat."""

import numpy as np

from game.audio.cue import Cue, Place
from game.audio.space import placed
from game.audio.voice_sound import HALFWAY

_FULL_SCALE = 32767
# That of the built-in narrator. eSpeak's variants differ by 10 dB and more.
_USUAL_LEVEL = 3000
_SILENCE = 60


def placed_voice(pcm: bytes, place: Place, mode: str) -> bytes:
    """From mono at half the mixer's rate to its own frames."""
    samples = np.frombuffer(pcm, np.int16).astype(np.float32)
    sounding = np.flatnonzero(abs(samples) > _SILENCE)
    if len(sounding) < len(HALFWAY):
        return bytes(4)
    samples = samples[sounding[0] : sounding[-1] + 1]
    between = np.convolve(samples, np.array(HALFWAY, np.float32), "same")
    doubled = np.stack((between, samples), axis=1).ravel()
    doubled *= np.sqrt(2) * _USUAL_LEVEL / doubled.std()  # Two ears share it.
    # In mono a place is told by pitch, which here must tell whose voice it is.
    frames = placed(
        doubled, Cue.at("", place._replace(azimuth=0) if mode == "mono" else place), mode
    )
    frames *= min(1, _FULL_SCALE / abs(frames).max())
    return frames.astype(np.int16).tobytes()
