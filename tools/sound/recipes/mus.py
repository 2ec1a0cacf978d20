"""The words, the stones and the señas of Mus.

In the señas, reyes are low and ases high, two or three times; the rest draw their gesture in pitch.
"""

from tools.sound.recipe import cue
from tools.sound.signals import Rng, Signal, mix, modes, note, shaped, spaced
from tools.sound.things import (
    bell,
    bubble,
    card_slap,
    card_slide,
    near,
    reed,
    stone,
    strum,
    tune,
    whistle,
    wood,
)


def knuckle(rng: Rng) -> Signal:
    return wood(rng, near(rng, 210), 0.022)


@cue("table", takes=3)
def mus(rng: Rng) -> Signal:
    return card_slide(rng, 0.12, (1, 0.8, 0))


@cue("table", takes=2)
def corto(rng: Rng) -> Signal:
    return mix((0, card_slap(rng)), (0, knuckle(rng)))


@cue("table", takes=3)
def descarte(rng: Rng) -> Signal:
    return mix((0, 0.6 * card_slide(rng, 0.09)), (0.07, card_slap(rng)))


@cue("table", takes=3)
def paso(rng: Rng) -> Signal:
    return spaced(0.09, [knuckle(rng), knuckle(rng)])


@cue("table", takes=3)
def envido(rng: Rng) -> Signal:
    return spaced(0.07, [stone(rng, 2300), stone(rng, 3100)])


@cue("table", takes=2)
def ordago(rng: Rng) -> Signal:
    """A fist on the table, hard enough to make the stones jump."""
    thump = modes(0.5, [(95, 2, 0.1), (160, 1.5, 0.07), (270, 1.2, 0.05), (430, 0.7, 0.03)])
    jumps = spaced(0.05, [0.4 * stone(rng) for _ in range(4)])
    return mix((0, thump), (0, card_slap(rng)), (0.06, jumps))


@cue("table")
def quiero(_: Rng) -> Signal:
    return strum(-5, 2, 7, gap=0.03, fall=0.1)


@cue("table")
def no_quiero(_: Rng) -> Signal:
    return strum(-7, -12, gap=0.09, fall=0.05)


@cue("table", takes=2)
def remark(rng: Rng) -> Signal:
    """A hum."""
    return reed(rng, shaped(0.25, [note(-17), note(-15), note(-18)]), (280, 560), roughness=0.2)


@cue("table")
def yes(_: Rng) -> Signal:
    return tune(12, fall=0.04)


@cue("table", takes=2)
def no(rng: Rng) -> Signal:
    return wood(rng, 380, 0.018)


@cue("table", takes=4)
def piedra(rng: Rng) -> Signal:
    return stone(rng)


@cue("table", takes=3)
def amarraco(rng: Rng) -> Signal:
    return stone(rng, 1200)


@cue("table")
def juego_won(_: Rng) -> Signal:
    return strum(-14, -7, -2, 2, 5, gap=0.04, fall=0.22)


@cue("signs")
def sign_dos_reyes(_: Rng) -> Signal:
    return tune(-9, -9, gap=0.11)


@cue("signs")
def sign_tres_reyes(_: Rng) -> Signal:
    return tune(-9, -9, -9, gap=0.11)


@cue("signs")
def sign_dos_ases(_: Rng) -> Signal:
    return spaced(0.11, [bubble(1500)] * 2)


@cue("signs")
def sign_tres_ases(_: Rng) -> Signal:
    return spaced(0.11, [bubble(1500)] * 3)


@cue("signs")
def sign_medias(_: Rng) -> Signal:
    return whistle(10, 14, 7, 14, 10, seconds=0.28)


@cue("signs")
def sign_duples(_: Rng) -> Signal:
    return spaced(0.15, [whistle(10, 20, seconds=0.12)] * 2)


@cue("signs")
def sign_31(_: Rng) -> Signal:
    return bell(note(31), 0.06)


@cue("signs")
def sign_30(_: Rng) -> Signal:
    return spaced(0.07, [bell(note(26), 0.03), bell(note(24), 0.05)])


@cue("signs")
def sign_ciego(_: Rng) -> Signal:
    return whistle(10, 3, -6, seconds=0.3)
