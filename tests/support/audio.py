"""The real mixer's output, captured bit for bit by SDL's disk driver."""

import json
import wave

import numpy as np

from game.audio.catalogue import cue_files, samples_of
from game.ui.devices import VOLUME_KINDS
from tests.support.processes import until

RATE = 44_100


def disk_driver(path):
    return {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(path)}


def takes_of(name):
    """Returns the samples of each of a cue's files."""
    return [samples_of(path) for path in cue_files()[name]]


class VoiceOutput:
    """The mixer of a program whose cues are turned off, so that none is taken for its voice."""

    def __init__(self, path, home):
        self.path = path
        off = {f"volume_{kind}": 0 for kind in VOLUME_KINDS if kind != "voice"}
        home.mkdir(exist_ok=True)
        (home / "settings.json").write_text(json.dumps({"format": 1, **off}))

    def speaks_on(self, window, key):
        return abs(next_sound(self.path, lambda: window.key(key), quiet=1)).max() > 3000


def frames_in(path, since=0):
    raw = np.fromfile(path, np.uint8, offset=4 * since).tobytes() if path.exists() else b""
    return np.frombuffer(raw[: len(raw) // 4 * 4], "<i2").reshape(-1, 2).astype(float)


def next_sound(path, make, quiet=0.3):
    """What the mixer plays because of `make`, up to the next silence."""

    def length():
        return path.stat().st_size // 4 if path.exists() else 0

    def is_silent():
        since = length() - round(quiet * RATE)
        return since > 0 and not frames_in(path, since).any()

    until(is_silent, "silence", pause=0.02)
    mark = length()
    make()
    until(lambda: frames_in(path, mark).any(), "the sound", pause=0.02)
    until(is_silent, "the sound's end", pause=0.02)
    frames = frames_in(path, mark)
    sounding = np.flatnonzero(frames.any(axis=1))
    return frames[sounding[0] : sounding[-1] + 1]


def right_over_left(frames):
    """In decibels."""
    left, right = (frames**2).sum(axis=0)
    return 10 * np.log10(right / left)


def right_ear_lead(frames):
    """In microseconds, from the peak of the ears' cross-correlation."""
    left, right = np.fft.rfft(frames.T, 2 * len(frames))
    correlation = np.fft.fftshift(np.fft.irfft(left * right.conj()))
    return (correlation.argmax() - len(frames)) / RATE * 1e6


def pitch(frames):
    """The strongest frequency, in hertz."""
    return np.abs(np.fft.rfft(frames.sum(axis=1), RATE)).argmax()


def write_wav(path, samples, rate=RATE):
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes((samples * 32767).astype("<i2").tobytes())
