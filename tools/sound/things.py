"""Simple physical models. Each takes its small differences from `rng`."""

import numpy as np

from tools.sound.signals import (
    RATE,
    Rng,
    Signal,
    band,
    decay,
    mix,
    modes,
    noise,
    note,
    phase_of,
    shaped,
    spaced,
    times,
)


def near(rng: Rng, value: float, spread: float = 0.06) -> float:
    return value * float(rng.uniform(1 - spread, 1 + spread))


def card_snap(rng: Rng) -> Signal:
    """A bent corner let go: a crack, and the card's few heavily damped modes."""
    body = modes(0.07, [(near(rng, hertz, 0.12), 0.7, 0.009) for hertz in (620, 1150, 2300)])
    return body + noise(rng, 0.07, 1500, 8000) * decay(0.07, 0.009)


def card_slide(rng: Rng, seconds: float, levels: tuple[float, ...] = (0.7, 1, 0.5, 0)) -> Signal:
    """Card on cloth: friction that sticks and slips."""
    slips = 1 + 0.35 * noise(rng, seconds, 30, 160)
    return noise(rng, seconds, near(rng, 1400), 6500) * slips * shaped(seconds, levels)


def card_slap(rng: Rng) -> Signal:
    """A card landing flat: the air that it traps, and the table under the cloth."""
    table = modes(0.13, [(near(rng, 170), 1.6, 0.025), (near(rng, 310), 1, 0.018)])
    return table + 1.3 * noise(rng, 0.13, 350, 3200) * decay(0.13, 0.016)


def wood(rng: Rng, hertz: float, fall: float = 0.03) -> Signal:
    """A small block, with the modes of a free bar."""
    seconds = 6 * fall
    ratios = ((1, 1), (2.76, 0.45), (5.4, 0.2))
    ring = modes(
        seconds, [(near(rng, hertz, 0.01) * r, level, fall / r**0.7) for r, level in ratios]
    )
    return ring + 0.25 * noise(rng, seconds, 900, 5000) * decay(seconds, 0.002)


def marimba(hertz: float, fall: float = 0.12) -> Signal:
    """A bar undercut so that its overtones are in tune."""
    return modes(
        5 * fall, [(hertz, 1, fall), (4 * hertz, 0.3, fall / 4), (10 * hertz, 0.08, fall / 10)]
    )


def bell(hertz: float, fall: float = 0.18) -> Signal:
    """A hand bell. No bell is quite round, so each mode is a close pair that beats."""
    partials = ((1, 1), (2.0, 0.3), (2.71, 0.4), (4.1, 0.15), (5.2, 0.1), (6.8, 0.08))
    return modes(
        4.5 * fall,
        [
            (hertz * r + beat, level, fall / r**0.6)
            for r, level in partials
            for beat in (0, 2.5 * r)
        ],
    )


def church_bell(hertz: float, fall: float) -> Signal:
    """Hum, prime, minor third, fifth, nominal, and the crowd of partials above."""
    ratios = (0.5, 1, 1.2, 1.5, 2, 2.5, 2.67, 3, 4, 5.33, 6.67, 8.2, 10.1)
    return modes(4 * fall, [(hertz * r, min(1, 1.5 / r), fall / max(r, 1) ** 0.3) for r in ratios])


def string(hertz: float, fall: float = 0.25) -> Signal:
    """Gut plucked a fifth of the way along."""
    harmonics = [(hertz * n, np.sin(np.pi * n / 5) / n**1.2, fall / n**0.6) for n in range(1, 14)]
    return modes(4 * fall, harmonics)


def broom(rng: Rng, seconds: float) -> Signal:
    """Many bristles, each catching for an instant."""
    catches = 1 + 0.5 * np.abs(noise(rng, seconds, 200, 900))
    return noise(rng, seconds, 2200, 9000) * catches * shaped(seconds, (0.5, 1, 0.8, 0.3, 0))


def stone(rng: Rng, hertz: float = 2600) -> Signal:
    """A pebble dropped on wood: it rings briefly and bounces, each time sooner and softer."""
    ring = [near(rng, hertz, 0.1) * ratio for ratio in (1, 1.58, 2.3)]

    def hit() -> Signal:
        click = modes(0.06, [(each, near(rng, 1, 0.4), 0.006) for each in ring])
        grit = 0.8 * noise(rng, 0.06, 1800, 8000) * decay(0.06, 0.006)
        return click + grit + modes(0.06, [(near(rng, 420), 0.7, 0.014)])

    gap = near(rng, 0.06, 0.2)
    return mix(*((gap * (1 - 0.6**n) / 0.4, 0.5**n * hit()) for n in range(4)))


def bubble(hertz: float) -> Signal:
    """Minnaert's resonance, rising in pitch as the bubble nears the surface."""
    fall = 1 / (0.043 * hertz + 0.0014 * hertz**1.5) * 2
    time = times(5 * fall)
    return np.sin(phase_of(hertz * (1 + 0.12 * time / fall))) * decay(5 * fall, fall)


def stream(rng: Rng, seconds: float) -> Signal:
    bubbles = [
        (float(rng.uniform(0, seconds)), near(rng, 0.6, 0.7) * bubble(near(rng, 1100, 0.6)))
        for _ in range(round(90 * seconds))
    ]
    # Most of running water is tiny bubbles, each over in a few milliseconds.
    bubbles += [
        (float(rng.uniform(0, seconds)), near(rng, 0.6, 0.9) * bubble(near(rng, 5000, 0.6)))
        for _ in range(round(260 * seconds))
    ]
    wash = 0.05 * noise(rng, seconds, 700, 5000) * shaped(seconds, (1, 1, 0.6, 0))
    return mix((0, bubble(600)), (0, wash), *bubbles)


def reed(rng: Rng, pitches: Signal, formants: tuple[float, ...], roughness: float = 0) -> Signal:
    """A buzzing valve behind a throat, as in a goose or a horn."""
    seconds = len(pitches) / RATE
    phase = phase_of(pitches * (1 + roughness * 0.02 * noise(rng, seconds, 20, 300)))
    buzz = sum((np.sin(n * phase) / n**0.5 for n in range(1, 20)), np.zeros_like(phase))
    buzz *= 1 + roughness * 0.15 * np.sin(phase / 2)
    throat = sum((band(buzz, f * 0.85, f * 1.15, 3) for f in formants), np.zeros_like(phase))
    return throat * np.minimum(times(seconds) / 0.006, 1) * shaped(seconds, (0.8, 1, 1, 0.7, 0))


def goose(rng: Rng, seconds: float = 0.16) -> Signal:
    pitches = near(rng, 620) * shaped(seconds, (0.75, 1.05, 1.1, 1.05, 0.85))
    return reed(rng, pitches, (near(rng, 1250), near(rng, 1900), 3100), roughness=0.7)


def iron(rng: Rng, hertz: float, fall: float) -> Signal:
    """A barred door: many modes with no tune among them."""
    ratios = (1, 1.47, 2.09, 2.56, 3.39, 4.18, 5.43, 6.8)
    ring = modes(
        4 * fall, [(near(rng, hertz * r, 0.02), 1 / r**0.4, fall / r**0.4) for r in ratios]
    )
    return ring + noise(rng, 4 * fall, 300, 5000) * decay(4 * fall, 0.008)


def strum(*semitones: float, gap: float, fall: float = 0.25) -> Signal:
    return spaced(gap, [string(note(each), fall) for each in semitones])


def tune(*semitones: float, gap: float = 0.07, fall: float = 0.05) -> Signal:
    return spaced(gap, [marimba(note(each), fall) for each in semitones])


def whistle(*semitones: float, seconds: float) -> Signal:
    pitch = shaped(seconds, [note(each) for each in semitones])
    return np.sin(phase_of(pitch)) * decay(seconds, seconds, attack=0.008)
