"""Cards, and the count of Escoba."""

from tools.sound.recipe import cue
from tools.sound.signals import Rng, Signal, mix, modes, note, shaped, spaced
from tools.sound.things import (
    bell,
    broom,
    card_slap,
    card_slide,
    card_snap,
    near,
    tune,
    whistle,
    wood,
)


@cue("table", takes=4)
def card(rng: Rng) -> Signal:
    return card_snap(rng)


@cue("table", takes=4)
def deal(rng: Rng) -> Signal:
    return mix((0, card_snap(rng)), (0, 0.22 * card_slide(rng, 0.14)), (0.1, 0.5 * card_slap(rng)))


@cue("table", takes=4)
def lay(rng: Rng) -> Signal:
    return card_slap(rng)


@cue("table", takes=3)
def capture(rng: Rng) -> Signal:
    """Cards drawn together and tapped onto a pile."""
    gather = 0.6 * card_slide(rng, 0.2)
    return mix((0, gather), (0.17, 0.8 * card_snap(rng)), (0.23, 0.7 * card_slap(rng)))


@cue("table", takes=2)
def shuffle(rng: Rng) -> Signal:
    """A riffle that speeds up, then the deck squared on the table."""
    flicks = [(0.5 * (n / 30) ** 0.8, near(rng, 0.6, 0.5) * card_snap(rng)) for n in range(30)]
    return mix(*flicks, (0.5, 0.4 * card_slide(rng, 0.15)), (0.66, 0.5 * card_slap(rng)))


@cue("table", takes=2)
def escoba(rng: Rng) -> Signal:
    sweeps = spaced(0.17, [0.35 * broom(rng, 0.16), 0.45 * broom(rng, 0.24)])
    return mix((0, sweeps), (0.3, 0.35 * bell(note(19), 0.12)))


@cue("table")
def point(_: Rng) -> Signal:
    return tune(7, 15, gap=0.06, fall=0.07)


@cue("table")
def penalty(_: Rng) -> Signal:
    """A point where points are bad: it falls where the other rises."""
    return tune(3, -5, gap=0.09, fall=0.08)


@cue("table")
def re_bello(_: Rng) -> Signal:
    """A king's small fanfare."""
    return tune(7, 7, 14, gap=0.08, fall=0.07)


@cue("table")
def napola(_: Rng) -> Signal:
    """Coins in a rising run."""
    return spaced(0.07, [bell(note(step), 0.06) for step in (7, 9, 11, 12, 14, 19)])


@cue("table", takes=2)
def take_all(rng: Rng) -> Signal:
    """One long pull across the table, with none of an escoba's bell."""
    return mix((0, 0.6 * card_slide(rng, 0.38)), (0.36, wood(rng, 220, 0.04)))


@cue("table")
def tie(_: Rng) -> Signal:
    return tune(0, 0, gap=0.11)


@cue("table", takes=3)
def card_takes(rng: Rng) -> Signal:
    """A card that can capture: the same snap, with a second on its heels."""
    return mix((0, card_snap(rng)), (0.045, 0.8 * wood(rng, 1500, 0.012)))


@cue("table")
def suit_o(_: Rng) -> Signal:
    """Oros ring like a coin."""
    return bell(note(7), 0.06)


@cue("table")
def suit_c(_: Rng) -> Signal:
    """Copas are pure, like a blown glass."""
    return whistle(7, 7, seconds=0.2) * shaped(0.2, (1, 1, 0))


@cue("table")
def suit_e(_: Rng) -> Signal:
    """Espadas are a bright, plucked wire."""
    return modes(0.24, [(note(7) * n, n**-0.5, 0.06) for n in range(1, 12)])


@cue("table")
def suit_b(rng: Rng) -> Signal:
    """Bastos are wood."""
    return wood(rng, note(7), 0.03)


@cue("table")
def glint(_: Rng) -> Signal:
    return spaced(0.035, [bell(note(n), 0.03) for n in (31, 38, 43)])
