"""The die, the tokens and the squares of the Oca."""

import numpy as np

from tools.sound.recipe import cue
from tools.sound.signals import (
    Rng,
    Signal,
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
from tools.sound.things import (
    bell,
    bubble,
    church_bell,
    goose,
    iron,
    near,
    reed,
    stone,
    stream,
    string,
    tune,
    whistle,
    wood,
)


@cue("table", takes=4)
def die(rng: Rng) -> Signal:
    """Shaken in a cup, then tumbling to rest on the board."""
    knocks = [near(rng, 0.6, 0.4) * wood(rng, near(rng, 900, 0.25), 0.008) for _ in range(6)]
    shakes = [(near(rng, 0.045 * n), knock) for n, knock in enumerate(knocks)]
    tumble = [(0.32 + 0.2 * (1 - 0.62**n), 0.75**n * stone(rng, 1700)[:2000]) for n in range(6)]
    return mix(*shakes, *tumble)


@cue("table", takes=2)
def token_1(rng: Rng) -> Signal:
    return wood(rng, note(7), 0.035)


@cue("table")
def token_2(_: Rng) -> Signal:
    return string(note(-5), 0.07)


@cue("table")
def token_3(_: Rng) -> Signal:
    return bell(note(7), 0.06)


@cue("table", takes=2)
def token_4(rng: Rng) -> Signal:
    """A small drum."""
    skin = modes(0.25, [(note(-5) * r, 1 / r, 0.05 / r) for r in (1, 1.59, 2.14, 2.3)])
    return skin + 0.3 * noise(rng, 0.25, 300, 2500) * decay(0.25, 0.006)


@cue("table")
def token_5(_: Rng) -> Signal:
    return bubble(note(-1))


@cue("table")
def token_6(rng: Rng) -> Signal:
    return reed(rng, shaped(0.11, [note(-5)] * 2), (800, 1600))


@cue("table")
def bounce(_: Rng) -> Signal:
    """A spring."""
    wobble = 1 + 0.25 * np.sin(2 * np.pi * 22 * times(0.3)) * decay(0.3, 0.15)
    return np.sin(phase_of(shaped(0.3, (520, 330, 260)) * wobble)) * decay(0.3, 0.09)


@cue("table", takes=3)
def oca(rng: Rng) -> Signal:
    """Two honks, and wings."""
    beats = [0.8**n * noise(rng, 0.08, 200, 1200) * shaped(0.08, (0, 0.12, 0)) for n in range(3)]
    return mix((0, goose(rng, 0.13)), (0.17, goose(rng, 0.2)), (0.4, spaced(0.11, beats)))


@cue("table", takes=2)
def puente(rng: Rng) -> Signal:
    return stream(rng, 0.7)


@cue("table", takes=2)
def dados(rng: Rng) -> Signal:
    return spaced(0.11, [stone(rng, 1400 + 300 * n) for n in range(4)])


@cue("table")
def posada(rng: Rng) -> Signal:
    """A snore."""
    breath_in = reed(rng, 48 * shaped(0.4, (0.9, 1.15)), (320, 700), roughness=1)
    return mix(
        (0, breath_in),
        (0, 0.1 * wood(rng, 300, 0.01)),
        (0.46, 0.1 * whistle(18, 10, seconds=0.35)),
    )


@cue("table")
def pozo(rng: Rng) -> Signal:
    """A deep plop, and its echoes up the shaft."""
    spray = 0.25 * noise(rng, 0.2, 500, 4000) * decay(0.2, 0.05)
    plop = mix((0, bubble(210)), (0, spray), (0.08, 0.3 * stream(rng, 0.15)))
    return spaced(0.19, [0.45**n * plop for n in range(3)])


@cue("table")
def laberinto(_: Rng) -> Signal:
    return tune(12, 6, 10, 4, 8, 2, 6, 0, gap=0.08)


@cue("table")
def carcel(rng: Rng) -> Signal:
    """The door, then the bolt."""
    return mix((0, iron(rng, 190, 0.18)), (0.38, 0.7 * iron(rng, 900, 0.03)))


@cue("table")
def muerte(_: Rng) -> Signal:
    return church_bell(note(-12), 0.24)


@cue("table")
def meta(rng: Rng) -> Signal:
    chimes = spaced(0.09, [bell(note(n), 0.1) for n in (15, 19, 22, 27)])
    return mix((0, oca(rng)), (0.1, 0.3 * chimes))


@cue("table")
def freed(rng: Rng) -> Signal:
    return mix((0, 0.6 * stream(rng, 0.15)), (0.05, tune(3, 7, 10, 15)))


@cue("table")
def missed(rng: Rng) -> Signal:
    """A clock."""
    return spaced(0.2, [wood(rng, 760, 0.012), wood(rng, 570, 0.012)])
