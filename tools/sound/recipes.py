"""Every cue: its kind, its name, how many takes it has, and how it is made."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tools.sound import things
from tools.sound.signals import (
    Luck,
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
from tools.sound.things import bell, card_slap, card_slide, card_snap, marimba, string, wood


class Recipe(NamedTuple):
    kind: str
    name: str
    make: Callable[[Luck], Signal]
    takes: int = 1


def shuffle(luck: Luck) -> Signal:
    """A riffle that speeds up, then the deck squared on the table."""
    flicks = [
        (0.5 * (n / 30) ** 0.8, things.near(luck, 0.6, 0.5) * card_snap(luck)) for n in range(30)
    ]
    return mix(*flicks, (0.5, 0.4 * card_slide(luck, 0.15)), (0.66, 0.5 * card_slap(luck)))


def capture(luck: Luck) -> Signal:
    """Cards drawn together and tapped onto a pile."""
    gather = 0.6 * card_slide(luck, 0.2)
    return mix((0, gather), (0.17, 0.8 * card_snap(luck)), (0.23, 0.7 * card_slap(luck)))


def escoba(luck: Luck) -> Signal:
    sweeps = spaced(0.17, [0.35 * things.broom(luck, 0.16), 0.45 * things.broom(luck, 0.24)])
    return mix((0, sweeps), (0.3, 0.35 * bell(note(19), 0.12)))


def die(luck: Luck) -> Signal:
    """Shaken in a cup, then tumbling to rest on the board."""
    shakes = [
        (
            0.045 * n + luck.uniform(0, 0.015) * bool(n),
            things.near(luck, 0.6, 0.4) * wood(luck, things.near(luck, 900, 0.25), 0.008),
        )
        for n in range(6)
    ]
    tumble = [
        (0.32 + 0.2 * (1 - 0.62**n), 0.75**n * things.stone(luck, 1700)[:2000]) for n in range(6)
    ]
    return mix(*shakes, *tumble)


def honks(luck: Luck) -> Signal:
    """Two honks, and wings."""
    wings = [
        (0.4 + 0.11 * n, 0.8**n * 0.12 * noise(luck, 0.08, 200, 1200) * shaped(0.08, (0, 1, 0)))
        for n in range(3)
    ]
    return mix((0, things.goose(luck, 0.13)), (0.17, things.goose(luck, 0.2)), *wings)


def splash(luck: Luck) -> Signal:
    """A deep plop, and its echoes up the shaft."""
    plop = mix(
        (0, things.bubble(210)),
        (0, 0.25 * noise(luck, 0.2, 500, 4000) * decay(0.2, 0.05)),
        (0.08, 0.3 * things.stream(luck, 0.15)),
    )
    return spaced(0.19, [0.45**n * plop for n in range(3)])


def snore(luck: Luck) -> Signal:
    breath_in = things.reed(luck, 48 * shaped(0.4, (0.9, 1.15)), (320, 700), roughness=1)
    breath_out = np.sin(phase_of(shaped(0.35, (1250, 800)))) * shaped(0.35, (0, 0.1, 0.07, 0))
    return mix((0, breath_in), (0.46, breath_out))


def spring(_: Luck) -> Signal:
    wobble = 1 + 0.25 * np.sin(2 * np.pi * 22 * times(0.3)) * decay(0.3, 0.15)
    return np.sin(phase_of(shaped(0.3, (520, 330, 260)) * wobble)) * decay(0.3, 0.09)


def drum(luck: Luck) -> Signal:
    skin = modes(0.25, [(note(-5) * r, 1 / r, 0.05 / r) for r in (1, 1.59, 2.14, 2.3)])
    return skin + 0.3 * noise(luck, 0.25, 300, 2500) * decay(0.25, 0.006)


def strum(*semitones: float, gap: float, fall: float = 0.25) -> Signal:
    return spaced(gap, [string(note(each), fall) for each in semitones])


def tune(*semitones: float, gap: float = 0.07, fall: float = 0.05) -> Signal:
    return spaced(gap, [marimba(note(each), fall) for each in semitones])


RECIPES = [
    Recipe("interface", "focus", lambda luck: wood(luck, things.near(luck, 1050, 0.03), 0.016), 3),
    Recipe("interface", "type", lambda luck: wood(luck, things.near(luck, 1700), 0.012), 3),
    Recipe("interface", "edge", lambda luck: wood(luck, 260, 0.035)),
    Recipe("interface", "refused", lambda luck: spaced(0.09, [wood(luck, 330), wood(luck, 247)])),
    Recipe("interface", "choose", lambda _: tune(10)),
    Recipe("interface", "open", lambda _: tune(3, 10)),
    Recipe("interface", "close", lambda _: tune(10, 3)),
    Recipe("interface", "skip", lambda _: tune(7, 10, 15, gap=0.03, fall=0.025)),
    Recipe("alerts", "turn", lambda _: bell(note(15), 0.11)),
    Recipe(
        "alerts", "hand-over", lambda _: spaced(0.2, [bell(note(10), 0.1), bell(note(7), 0.12)])
    ),
    Recipe("alerts", "warning", lambda _: tune(0, -6, 0, -6, gap=0.12, fall=0.07)),
    Recipe(
        "alerts",
        "win",
        lambda _: mix(
            (0, strum(-9, -5, -2, gap=0.12)), (0.4, strum(-9, -2, 3, 7, 10, gap=0.025, fall=0.3))
        ),
    ),
    Recipe("alerts", "loss", lambda _: strum(-5, -7, -9, -12, gap=0.2)),
    Recipe("table", "card", card_snap, 4),
    Recipe(
        "table",
        "deal",
        lambda luck: mix((0, 0.6 * card_snap(luck)), (0, 0.5 * card_slide(luck, 0.11))),
        4,
    ),
    Recipe("table", "lay", card_slap, 4),
    Recipe("table", "capture", capture, 3),
    Recipe("table", "shuffle", shuffle, 2),
    Recipe("table", "escoba", escoba, 2),
    Recipe("table", "point", lambda _: tune(7, 15, gap=0.06, fall=0.07)),
    Recipe("table", "tie", lambda _: tune(0, 0, gap=0.11)),
    Recipe("table", "die", die, 4),
    Recipe("table", "token-1", lambda luck: wood(luck, note(7), 0.035), 2),
    Recipe("table", "token-2", lambda _: string(note(-5), 0.07)),
    Recipe("table", "token-3", lambda _: bell(note(7), 0.06)),
    Recipe("table", "token-4", drum, 2),
    Recipe("table", "token-5", lambda _: things.bubble(note(-1))),
    Recipe(
        "table",
        "token-6",
        lambda luck: things.reed(luck, shaped(0.11, [note(-5)] * 2), (800, 1600)),
    ),
    Recipe("table", "bounce", spring),
    Recipe("table", "oca", honks, 3),
    Recipe("table", "puente", lambda luck: things.stream(luck, 0.7), 2),
    Recipe(
        "table",
        "dados",
        lambda luck: spaced(0.11, [things.stone(luck, 1400 + 300 * n) for n in range(4)]),
        2,
    ),
    Recipe("table", "posada", snore),
    Recipe("table", "pozo", splash),
    Recipe("table", "laberinto", lambda _: tune(12, 6, 10, 4, 8, 2, 6, 0, gap=0.08)),
    Recipe(
        "table",
        "carcel",
        lambda luck: mix(
            (0, things.iron(luck, 190, 0.18)), (0.38, 0.7 * things.iron(luck, 900, 0.03))
        ),
    ),
    Recipe(
        "table", "muerte", lambda _: spaced(0.45, [bell(note(-17), 0.22), bell(note(-18), 0.26)])
    ),
    Recipe(
        "table",
        "meta",
        lambda luck: mix(
            (0, honks(luck)),
            (0.1, 0.3 * spaced(0.09, [bell(note(n), 0.1) for n in (15, 19, 22, 27)])),
        ),
    ),
    Recipe(
        "table",
        "freed",
        lambda luck: mix((0, 0.6 * things.stream(luck, 0.15)), (0.05, tune(3, 7, 10, 15))),
    ),
    Recipe(
        "table",
        "missed",
        lambda luck: spaced(0.2, [wood(luck, 760, 0.012), wood(luck, 570, 0.012)]),
    ),
]
