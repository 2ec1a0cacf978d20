"""Dominó's tiles, which are hard and bright, on a wooden table."""

from tools.sound.recipe import cue
from tools.sound.signals import Rng, Signal, decay, mix, modes, noise, note, shaped, spaced
from tools.sound.things import bell, marimba, near, strum, tune, wood


def _click(rng: Rng, hertz: float) -> Signal:
    """One tile meeting another."""
    ring = [(near(rng, hertz * ratio), near(rng, 1, 0.3), 0.005) for ratio in (1, 1.7, 2.6)]
    return modes(0.05, ring) + 0.7 * noise(rng, 0.05, 1500, 9000) * decay(0.05, 0.003)


def _clack(rng: Rng) -> Signal:
    """A tile put down flat, which sets the table ringing."""
    return mix((0, _click(rng, 1900)), (0, 1.3 * wood(rng, near(rng, 330), 0.02)))


def _scrape(rng: Rng, seconds: float) -> Signal:
    return noise(rng, seconds, 600, 5000) * shaped(seconds, (0.6, 1, 0.8, 0.4, 0))


@cue("table", takes=2)
def stir(rng: Rng) -> Signal:
    """Two hands push the tiles round and round."""
    clicks = [
        (float(rng.uniform(0, 0.95)), near(rng, 0.6, 0.8) * _click(rng, near(rng, 2300, 0.3)))
        for _ in range(60)
    ]
    return mix((0, _click(rng, 2100)), (0, spaced(0.3, [0.12 * _scrape(rng, 0.4)] * 3)), *clicks)


@cue("table", takes=3)
def tile(rng: Rng) -> Signal:
    return _click(rng, 2400)


@cue("table", takes=2)
def tile_fits(rng: Rng) -> Signal:
    return mix((0, _click(rng, 2400)), (0.01, 0.6 * bell(note(19), 0.04)))


@cue("table")
def open_end(rng: Rng) -> Signal:
    """A note, with a click that lets the ear place it."""
    return mix((0, 0.5 * _click(rng, 2400)), (0, marimba(note(7), 0.05)))


@cue("table", takes=4)
def tile_laid(rng: Rng) -> Signal:
    return _clack(rng)


@cue("table", takes=2)
def double_laid(rng: Rng) -> Signal:
    return spaced(0.08, [_clack(rng), _clack(rng)])


@cue("table", takes=3)
def tile_drawn(rng: Rng) -> Signal:
    """A tile slides over the wood."""
    return mix((0, 0.3 * _click(rng, 2600)), (0, 0.3 * _scrape(rng, 0.2)))


@cue("table", takes=2)
def knock(rng: Rng) -> Signal:
    """Two raps of the knuckles."""
    return spaced(0.15, [wood(rng, near(rng, hertz), 0.03) for hertz in (210, 190)])


@cue("table")
def cierre(rng: Rng) -> Signal:
    """Three notes fall, and a bolt goes home."""
    return mix((0, tune(7, 3, -2, gap=0.1, fall=0.07)), (0.32, _clack(rng)))


@cue("table")
def last_tile(rng: Rng) -> Signal:
    """The last tile is slammed down, and the rest jump."""
    jumps = [(near(rng, 0.1, 0.5), 0.4 * _click(rng, near(rng, 2300, 0.2))) for _ in range(6)]
    return mix((0, 1.5 * wood(rng, 150, 0.04)), *jumps, (0.12, strum(2, 9, 14, gap=0.06, fall=0.1)))
