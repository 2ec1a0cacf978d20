"""Every cue: its kind, its name, how many takes it has, and how it is made."""

from collections.abc import Callable
from typing import NamedTuple

from tools.sound import things
from tools.sound.signals import Luck, Signal, mix, note, spaced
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
]
