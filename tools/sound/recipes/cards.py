"""Cards, and the count of Escoba."""

from tools.sound.recipe import cue
from tools.sound.signals import Luck, Signal, mix, note, spaced
from tools.sound.things import bell, broom, card_slap, card_slide, card_snap, near, tune


@cue("table", takes=4)
def card(luck: Luck) -> Signal:
    return card_snap(luck)


@cue("table", takes=4)
def deal(luck: Luck) -> Signal:
    return mix((0, 0.6 * card_snap(luck)), (0, 0.5 * card_slide(luck, 0.11)))


@cue("table", takes=4)
def lay(luck: Luck) -> Signal:
    return card_slap(luck)


@cue("table", takes=3)
def capture(luck: Luck) -> Signal:
    """Cards drawn together and tapped onto a pile."""
    gather = 0.6 * card_slide(luck, 0.2)
    return mix((0, gather), (0.17, 0.8 * card_snap(luck)), (0.23, 0.7 * card_slap(luck)))


@cue("table", takes=2)
def shuffle(luck: Luck) -> Signal:
    """A riffle that speeds up, then the deck squared on the table."""
    flicks = [(0.5 * (n / 30) ** 0.8, near(luck, 0.6, 0.5) * card_snap(luck)) for n in range(30)]
    return mix(*flicks, (0.5, 0.4 * card_slide(luck, 0.15)), (0.66, 0.5 * card_slap(luck)))


@cue("table", takes=2)
def escoba(luck: Luck) -> Signal:
    sweeps = spaced(0.17, [0.35 * broom(luck, 0.16), 0.45 * broom(luck, 0.24)])
    return mix((0, sweeps), (0.3, 0.35 * bell(note(19), 0.12)))


@cue("table")
def point(_: Luck) -> Signal:
    return tune(7, 15, gap=0.06, fall=0.07)


@cue("table")
def tie(_: Luck) -> Signal:
    return tune(0, 0, gap=0.11)
