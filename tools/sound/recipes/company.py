"""What the people at a table do around the game."""

import numpy as np

from tools.sound.recipe import cue
from tools.sound.signals import Rng, Signal, decay, mix, noise, shaped, times
from tools.sound.things import marimba, near, reed, whistle


@cue("table", takes=2)
def applause(rng: Rng) -> Signal:
    """One pair of hands. Each clap is a burst of noise, coloured by the air between the palms."""
    claps = (noise(rng, 0.06, near(rng, 800), 2600) * decay(0.06, 0.009) for _ in range(5))
    return mix(*((n * near(rng, 0.17, 0.02), clap) for n, clap in enumerate(claps)))


@cue("table")
def groan(rng: Rng) -> Signal:
    """A voice that sinks through a fifth on an "o"."""
    pitches = np.geomspace(210, 140, len(times(0.6)))
    return reed(rng, pitches, (480, 850)) * shaped(0.6, (0.4, 1, 0.9, 0.6, 0))


@cue("table")
def tease(_: Rng) -> Signal:
    return whistle(19, 16, 21, 19, 16, seconds=0.6)


@cue("table")
def chat(_: Rng) -> Signal:
    return mix((0, marimba(330, 0.04)), (0.08, marimba(392, 0.04)))
