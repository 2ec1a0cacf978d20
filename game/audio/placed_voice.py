"""Places a few spoken words in space, so that they sound from a seat."""

import numpy as np

from game.audio.cue import Cue, Place
from game.audio.space import placed
from game.audio.voice_sound import HALFWAY

_FULL_SCALE = 32767
# Every voice is brought to the built-in narrator's level: eSpeak's variants differ by over 10 dB.
_USUAL_LEVEL = 3000
_SILENCE = 60


def placed_voice(pcm: bytes, place: Place, mode: str) -> bytes:
    """Converts mono speech at half the mixer's rate to stereo frames heard from `place`."""
    samples = np.frombuffer(pcm, np.int16).astype(np.float32)
    sounding = np.flatnonzero(abs(samples) > _SILENCE)
    if len(sounding) < len(HALFWAY):
        return bytes(4)
    samples = samples[sounding[0] : sounding[-1] + 1]
    between = np.convolve(samples, np.array(HALFWAY, np.float32), "same")
    doubled = np.stack((between, samples), axis=1).ravel()
    doubled *= np.sqrt(2) * _USUAL_LEVEL / doubled.std()  # The two ears share the power.
    # Mono mode shows position by pitch. Here pitch identifies the speaker, so it is left alone.
    frames = placed(
        doubled, Cue.at("", place._replace(azimuth=0) if mode == "mono" else place), mode
    )
    frames *= min(1, _FULL_SCALE / abs(frames).max())
    return frames.astype(np.int16).tobytes()
