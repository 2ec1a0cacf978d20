"""Building blocks for sound."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
Signal = NDArray[np.float64]
Rng = np.random.RandomState


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def note(semitones_from_a4: float) -> float:
    return float(440 * 2 ** (semitones_from_a4 / 12))


def decay(seconds: float, fall: float, attack: float = 0.0005) -> Signal:
    """Returns an envelope that rises in `attack` seconds and falls to 1/e every `fall` seconds."""
    time = times(seconds)
    return np.minimum(time / attack, 1) * np.exp(-time / fall)


def shaped(seconds: float, levels: Sequence[float]) -> Signal:
    """Returns an envelope that passes through evenly spaced levels."""
    time = times(seconds)
    return np.interp(time, np.linspace(0, seconds, len(levels)), levels)


def band(signal: Signal, low: float, high: float, order: int = 2) -> Signal:
    padded = 2 * len(signal)
    hertz = np.maximum(np.fft.rfftfreq(padded, 1 / RATE), 1)
    gain = 1 / np.sqrt((1 + (low / hertz) ** (2 * order)) * (1 + (hertz / high) ** (2 * order)))
    return np.fft.irfft(np.fft.rfft(signal, padded) * gain)[: len(signal)]


def noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    filtered = band(rng.standard_normal(round(seconds * RATE)), low, high)
    return filtered / float(np.std(filtered))


def modes(seconds: float, partials: Iterable[tuple[float, float, float]]) -> Signal:
    """Returns the sound of a struck body. Each partial is a frequency, a level and a decay time."""
    time = times(seconds)
    sound = np.zeros_like(time)
    for hertz, level, fall in partials:
        if hertz < RATE * 0.45:
            sound += level * np.sin(2 * np.pi * hertz * time) * decay(seconds, fall)
    return sound


def phase_of(hertz: Signal) -> Signal:
    return 2 * np.pi * np.cumsum(hertz) / RATE


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Adds sounds together. Each part is a start in seconds, and a sound."""
    starts = [round(start * RATE) for start, _ in parts]
    total = np.zeros(max(s + len(part[1]) for s, part in zip(starts, parts, strict=True)))
    for start, (_, sound) in zip(starts, parts, strict=True):
        total[start : start + len(sound)] += faded(sound)
    return total


def spaced(gap: float, sounds: Iterable[Signal]) -> Signal:
    return mix(*((gap * index, sound) for index, sound in enumerate(sounds)))


def faded(sound: Signal) -> Signal:
    """Fades the sound out, so that it does not click where it is cut off."""
    length = min(len(sound) // 4, round(0.04 * RATE))
    return sound * np.minimum(np.arange(len(sound))[::-1] / max(length, 1), 1)


def loudness(sound: Signal) -> float:
    """Returns the level of the loudest tenth of a second, weighted roughly as the ear hears it."""
    window = round(0.1 * RATE)
    energy = np.cumsum(band(np.pad(sound, window), 200, 9000, order=1) ** 2)
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))
