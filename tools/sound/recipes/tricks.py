"""The tricks of Brisca and Tute, Brisca's señas, and Tute's cantes.

The señas of the five trumps fall in pitch with their rank, and each has its own rhythm.
"""

from tools.sound.recipe import cue
from tools.sound.signals import Rng, Signal, mix, note, spaced
from tools.sound.things import (
    bell,
    bubble,
    card_slap,
    card_slide,
    card_snap,
    strum,
    tune,
    whistle,
    wood,
)


@cue("table", takes=2)
def trumps(rng: Rng) -> Signal:
    """A card turned face up, and a note to mark it."""
    return mix((0, card_snap(rng)), (0.06, card_slap(rng)), (0.08, 0.5 * tune(2, 9, gap=0.08)))


@cue("table", takes=2)
def trumped(rng: Rng) -> Signal:
    """A trump goes down with the knuckles behind it."""
    return mix((0, wood(rng, 180, 0.035)), (0, 0.4 * tune(9, fall=0.04)))


@cue("table", takes=3)
def trick(rng: Rng) -> Signal:
    """Cards swept across the cloth, slowly enough to hear where they go."""
    return mix((0, 0.7 * card_slide(rng, 0.36, (0.6, 1, 1, 0.5, 0))), (0.33, card_slap(rng)))


@cue("table", takes=2)
def swap(rng: Rng) -> Signal:
    """One card slides out and another slides in."""
    slides = spaced(0.16, [0.5 * card_slide(rng, 0.12), 0.5 * card_slide(rng, 0.12)])
    return mix((0, slides), (0.28, card_snap(rng)))


@cue("table")
def deal_won(_: Rng) -> Signal:
    return strum(-10, -3, 2, 6, gap=0.05, fall=0.18)


@cue("table", takes=2)
def arrastro(rng: Rng) -> Signal:
    """A card dragged along the table, over a string that falls."""
    return mix((0, 0.3 * card_slide(rng, 0.3)), (0, strum(-5, -12, gap=0.12, fall=0.08)))


@cue("table")
def cante_20(_: Rng) -> Signal:
    return strum(0, 7, gap=0.11, fall=0.12)


@cue("table")
def cante_40(_: Rng) -> Signal:
    """Twice the notes of the twenty."""
    return strum(0, 7, 12, 16, gap=0.11, fall=0.16)


@cue("table")
def tute(rng: Rng) -> Signal:
    """Four cards thrown down, and a peal."""
    cards = spaced(0.09, [card_slap(rng) for _ in range(4)])
    return mix((0, cards), (0.36, 0.5 * spaced(0.08, [bell(note(n), 0.1) for n in (12, 16, 19)])))


@cue("signs")
def sign_as(_: Rng) -> Signal:
    return whistle(12, 24, 26, seconds=0.25)


@cue("signs")
def sign_tres(_: Rng) -> Signal:
    return spaced(0.07, [bell(note(21), 0.03)] * 3)


@cue("signs")
def sign_rey(_: Rng) -> Signal:
    return tune(5, 12, gap=0.12, fall=0.06)


@cue("signs")
def sign_caballo(rng: Rng) -> Signal:
    """Hooves."""
    return mix(
        *((at, wood(rng, hertz, 0.015)) for at, hertz in ((0, 700), (0.08, 560), (0.2, 700)))
    )


@cue("signs")
def sign_sota(_: Rng) -> Signal:
    return bubble(520)


@cue("signs")
def sign_brisca(_: Rng) -> Signal:
    return strum(-3, -4, -3, gap=0.09, fall=0.04)
