"""What happens to a piece of Parchís. Its die and its steps are the Oca's."""

from tools.sound.recipe import cue
from tools.sound.signals import Rng, Signal, mix, note, spaced
from tools.sound.things import bell, marimba, near, stone, strum, tune, whistle, wood


@cue("table")
def out(rng: Rng) -> Signal:
    """A tap, and two notes that leap up."""
    return mix((0, wood(rng, 520, 0.02)), (0.02, tune(0, 12, gap=0.08)))


@cue("table")
def safe(rng: Rng) -> Signal:
    """A soft chord, with a tap that lets the ear place it."""
    chord = [(0, 0.5 * marimba(note(each), 0.09)) for each in (3, 7, 10)]
    return mix((0, wood(rng, 900, 0.008)), *chord)


@cue("table", takes=2)
def barrier(rng: Rng) -> Signal:
    """Two heavy blocks are set side by side, and a latch drops."""
    blocks = spaced(0.07, [wood(rng, near(rng, 170), 0.04) for _ in range(2)])
    return mix((0, blocks), (0.17, 0.6 * wood(rng, 1500, 0.006)))


@cue("table", takes=2)
def eaten(rng: Rng) -> Signal:
    """One piece knocks another, which skitters away."""
    skitter = spaced(0.09, [0.7**n * stone(rng, 2200 - 250 * n) for n in range(4)])
    return mix(
        (0, 1.5 * wood(rng, 420, 0.02)), (0.05, skitter), (0.05, 0.3 * whistle(19, 5, seconds=0.4))
    )


@cue("table")
def home(rng: Rng) -> Signal:
    chimes = spaced(0.08, [bell(note(n), 0.08) for n in (12, 16, 19, 24)])
    return mix((0, wood(rng, 700, 0.01)), (0, chimes))


@cue("table", takes=2)
def stuck(rng: Rng) -> Signal:
    """A dull nudge."""
    return wood(rng, near(rng, 140), 0.025)


@cue("table")
def third_six(rng: Rng) -> Signal:
    """Three strings sag."""
    return mix((0, wood(rng, 300, 0.01)), (0, strum(0, -1, -2, gap=0.16, fall=0.12)))
