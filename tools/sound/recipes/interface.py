"""Menus, and the alerts that every game shares."""

from tools.sound.recipe import cue
from tools.sound.signals import Rng, Signal, mix, note, spaced
from tools.sound.things import bell, near, strum, tune, wood


@cue("interface", takes=3)
def focus(rng: Rng) -> Signal:
    return wood(rng, near(rng, 1050, 0.03), 0.016)


@cue("interface", takes=3)
def typing(rng: Rng) -> Signal:
    return wood(rng, near(rng, 1700), 0.012)


@cue("interface")
def edge(rng: Rng) -> Signal:
    return wood(rng, 260, 0.035)


@cue("interface")
def refused(rng: Rng) -> Signal:
    return spaced(0.09, [wood(rng, 330), wood(rng, 247)])


@cue("interface")
def choose(_: Rng) -> Signal:
    return tune(10)


@cue("interface")
def opening(_: Rng) -> Signal:
    return tune(3, 10)


@cue("interface")
def closing(_: Rng) -> Signal:
    return tune(10, 3)


@cue("interface")
def skip(_: Rng) -> Signal:
    return tune(7, 10, 15, gap=0.03, fall=0.025)


@cue("interface")
def working(rng: Rng) -> Signal:
    return spaced(0.16, [wood(rng, 700, 0.02), wood(rng, 520, 0.02)])


@cue("alerts")
def turn(_: Rng) -> Signal:
    return bell(note(15), 0.11)


@cue("alerts")
def hand_over(_: Rng) -> Signal:
    return spaced(0.2, [bell(note(10), 0.1), bell(note(7), 0.12)])


@cue("alerts")
def warning(_: Rng) -> Signal:
    return tune(0, -6, 0, -6, gap=0.12, fall=0.07)


@cue("alerts")
def win(_: Rng) -> Signal:
    chord = strum(-9, -2, 3, 7, 10, gap=0.025, fall=0.16)
    return mix((0, strum(-9, -5, -2, gap=0.1, fall=0.16)), (0.3, chord))


@cue("alerts")
def loss(_: Rng) -> Signal:
    return strum(-5, -7, -9, -12, gap=0.14, fall=0.14)
