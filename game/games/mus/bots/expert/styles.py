"""Models of how people bet and answer. The expert treats each other seat as a blend of them."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from game.games.mus.bots.expert.blueprint import (
    ACTIONS,
    CALL,
    LARGE,
    MIDDLE,
    ORDAGO,
    POT_OF,
    SMALL,
    STRENGTHS,
    YIELD,
    Spot,
    solved,
)
from game.games.mus.bots.expert.grading import INFERRED, MEASURES, ODDS, PERCENTILE
from game.games.mus.bots.expert.win_chance import win_chance
from game.games.mus.bots.kinds import Indices, Vector, soft_threshold
from game.games.mus.hands import JUEGO


class Opener(NamedTuple):
    """A style of opening the betting."""

    # It bets with any strength above the threshold, and with this share of weaker hands.
    threshold: float
    bluffs: float
    # The only size that it bets. With None, it bets more on better cards.
    size: int | None = None
    measure: int = ODDS
    # The share of good hands that it passes while a rival may still bet. A style that sets such
    # traps also varies its sizes.
    traps: float = 0.0
    # The share of weaker hands that it bets at juego, to steal the lance's own stones.
    steals: float = 0.0


class Answerer(NamedTuple):
    """A style of answering a bet."""

    # A style without thresholds weighs the odds, and takes this extra share of bets for bluffs.
    suspects: float = 0.0
    # Fixed strengths above which it accepts an envido and an órdago.
    thresholds: tuple[float, float] | None = None
    # Its answer with a hand above the threshold.
    action: int = CALL
    measure: int = ODDS
    # The strength above which it raises, if it has thresholds or its measure is `INFERRED`.
    raises: float = 0.93
    # The share of envidos that it answers at random, and of refusals that it turns into raises.
    noise: float = 0.0
    bluffs: float = 0.0
    # At juego it expects bets that steal, so it accepts with this share less, and bluffs more.
    defends: float = 0.0


SOLID = "solid"
_ALWAYS, _NEVER = -1.0, 2.0
OPENERS = {
    "honest": Opener(0.58, 0.01, steals=0.15),
    "lively": Opener(0.42, 0.22, steals=0.5),
    "careful": Opener(0.72, 0.02, steals=0.1),
    "timid": Opener(0.815, 0.02),
    "plain": Opener(0.76, 0.0, SMALL, PERCENTILE),
    "tight": Opener(0.85, 0.0, SMALL, PERCENTILE),
    "rock": Opener(0.945, 0.0, SMALL, PERCENTILE),
    "reader": Opener(0.55, 0.12, measure=INFERRED),
    "wary-reader": Opener(0.65, 0.04, measure=INFERRED),
    "bold-reader": Opener(0.45, 0.25, measure=INFERRED),
    "sly": Opener(0.66, 0.1, measure=INFERRED, traps=0.48, steals=0.55),
    "mute": Opener(_NEVER, 0.0),
    "wild": Opener(0.35, 0.55, steals=0.7),
    "always": Opener(_ALWAYS, 1.0, SMALL),
    "always-big": Opener(_ALWAYS, 1.0, MIDDLE),
    "always-ordago": Opener(_ALWAYS, 1.0, ORDAGO),
}
ANSWERERS = {
    "believer": Answerer(suspects=0.1),
    "sceptic": Answerer(suspects=0.35),
    "reader": Answerer(measure=INFERRED, raises=0.72),
    "stubborn-reader": Answerer(suspects=0.3, measure=INFERRED, raises=0.62),
    "honest": Answerer(thresholds=(0.45, 0.85)),
    "hopeful": Answerer(thresholds=(0.22, 0.75), raises=0.95, noise=0.43),
    "sly": Answerer(
        suspects=-0.5, measure=INFERRED, raises=0.88, noise=0.07, bluffs=0.015, defends=0.65
    ),
    "plain": Answerer(thresholds=(0.76, 0.945), measure=PERCENTILE, raises=0.945),
    "tight": Answerer(thresholds=(0.9, 0.97), measure=PERCENTILE, raises=0.97),
    "rock": Answerer(thresholds=(0.945, 0.99), measure=PERCENTILE, raises=0.99),
    "folder": Answerer(thresholds=(_NEVER, _NEVER)),
    "caller": Answerer(thresholds=(_ALWAYS, _ALWAYS), raises=_NEVER),
    "small-caller": Answerer(thresholds=(_ALWAYS, 0.75), raises=_NEVER),
    "raiser": Answerer(thresholds=(_ALWAYS, 0.6), action=SMALL),
    "always-ordago": Answerer(thresholds=(_ALWAYS, _ALWAYS), action=ORDAGO),
}
# The styles, in the order of the rows of `_policies`. The solid style plays the blueprint.
OPENING, ANSWERING = (SOLID, *OPENERS), (SOLID, *ANSWERERS)
_MEASURES = tuple(
    np.array([ODDS, *(style.measure for style in styles)])
    for styles in (OPENERS.values(), ANSWERERS.values())
)
# For each pair of styles: how common it is, and the log-odds by which the expert outplays it over a
# juego.
_POPULATION = {
    (SOLID, SOLID): (8, 0.1),
    ("sly", "sly"): (20, 0.1),
    ("reader", "reader"): (28, 1.3),
    ("wary-reader", "reader"): (4, 1.3),
    ("bold-reader", "stubborn-reader"): (5, 1.1),
    ("lively", "sceptic"): (6, 0.9),
    ("lively", "believer"): (3, 0.9),
    ("honest", "believer"): (3, 1.1),
    ("honest", "honest"): (4, 1.3),
    ("careful", "sceptic"): (3, 1.6),
    ("timid", "hopeful"): (36, 2.0),
    ("plain", "plain"): (14, 1.6),
    ("tight", "tight"): (12, 2.4),
    ("rock", "rock"): (3, 2.8),
    ("wild", "sceptic"): (4, 1.0),
    ("mute", "folder"): (1, 3.0),
    ("mute", "caller"): (2, 3.0),
    ("always", "caller"): (2, 3.0),
    ("always", "small-caller"): (1.5, 2.4),
    ("always", "raiser"): (1.5, 2.4),
    ("always", "honest"): (1, 1.6),
    ("always-big", "caller"): (0.3, 2.4),
    ("always-ordago", "always-ordago"): (0.2, 1.9),
}
# The share of players whose opening and answering styles are independent.
_ODD_PAIRINGS = 0.15
# How often anybody takes each action against their style: with any hand, plus more with the best.
_MISTAKES = np.array([0.01, 0.01, 0.008, 0.003, 0.001, 0.00015]) + np.outer(
    STRENGTHS**14, [0, 0, 0, 0.02, 0.015, 0.01]
)
# The strength above which each size of bet is taken to be for value and not a bluff.
_FOR_VALUE = {SMALL: 0.48, MIDDLE: 0.58, LARGE: 0.66, ORDAGO: 0.74}
_PRICE_STEPS, _CORNERED = 40, -1
# By measure: how soft the threshold for betting is, and the shares of small, middle and large
# raises.
_SOFTNESS = {PERCENTILE: 0.01, ODDS: 0.06, INFERRED: 0.035}
_RAISES = {PERCENTILE: (0.8, 0.15, 0.05), ODDS: (0.35, 0.5, 0.15), INFERRED: (0.2, 0.78, 0.02)}
# The shares of small, middle and large bets among those that steal.
_STEALS = (0.4, 0.55, 0.05)
# The share of its refusals that a style which defends the juego turns into raises there.
_JUEGO_RAISE_BLUFFS = 0.12


@cache
def population() -> tuple[Vector, Vector]:
    """Returns a stranger's prior, and our edge over them, by opening and answering style."""
    common, edges = np.zeros((2, len(OPENING), len(ANSWERING)))
    for (opening, answering), person in _POPULATION.items():
        place = OPENING.index(opening), ANSWERING.index(answering)
        common[place], edges[place] = person
    common /= common.sum()
    opens, answers = common.sum(axis=1), common.sum(axis=0)
    halves = np.add.outer((common * edges).sum(1) / opens, (common * edges).sum(0) / answers) / 2
    likely = (1 - _ODD_PAIRINGS) * common + _ODD_PAIRINGS * np.outer(opens, answers)
    return likely, np.where(common > 0, edges, halves)


def likelihoods(spot: Spot, action: int, grades: Indices) -> Vector:
    """Returns an action's likelihood by style and sample. `grades` is by measure and sample."""
    likely, measures = _policies(spot)[:, :, action], _MEASURES[bool(spot.bets)]
    firsts = len(STRENGTHS) * np.arange(len(likely))[:, None]
    return np.asarray(likely.take(grades.take(measures, axis=0) + firsts))


def blended(spot: Spot, blend: Vector, grades: Indices) -> Vector:
    """Returns the probability that a blend of the styles takes each action, in each sample."""
    by_measure = blend * (_MEASURES[bool(spot.bets)] == np.array(MEASURES)[:, None])
    tables = (by_measure @ _policies(spot).reshape(len(blend), -1)).reshape(-1, len(ACTIONS))
    rows = grades + len(STRENGTHS) * np.array(MEASURES)[:, None]
    return np.asarray(tables.T.take(rows, axis=1).sum(axis=1))


@lru_cache(maxsize=16)
def _policies(spot: Spot) -> Vector:
    """Returns the probability of each action, by style and grade of hand."""
    desperate = spot.they_need < 10 and win_chance(spot.we_need, spot.they_need) < 0.25
    solid, at_juego = _solid(spot.rounded, spot.is_cornered), spot.pot == POT_OF[JUEGO]
    if not spot.bets:
        return np.concatenate([solid, _openings(spot.passed, desperate, at_juego)])
    price = _CORNERED if spot.is_cornered else max(math.ceil(spot.price * _PRICE_STEPS), 0)
    facing, raises = max(spot.bets), min(len(spot.bets) - 1, 2)
    return np.concatenate([solid, _answers(facing, raises, price, desperate, at_juego)])


@lru_cache(maxsize=1024)
def _solid(spot: Spot, is_cornered: bool) -> Vector:
    rates = solved(spot)
    if is_cornered:
        rates[:, CALL] += rates[:, YIELD]
        rates[:, YIELD] = 0
    return _with_mistakes(_smoothed(rates)[None], spot.bets)


def _with_mistakes(table: Vector, bets: tuple[int, ...]) -> Vector:
    """Adds the mistakes that any player makes to a policy, and normalises it."""
    legal = np.ones(len(ACTIONS))
    legal[CALL] = bool(bets)
    legal[SMALL : ORDAGO + 1 if ORDAGO in bets else LARGE if len(bets) > 1 else SMALL] = 0
    table = table + _MISTAKES * legal
    return np.asarray(table / table.sum(axis=2, keepdims=True))


def _smoothed(by_grade: Vector) -> Vector:
    """Averages each grade with its neighbours, since nobody grades a hand exactly as we do."""
    padded = np.concatenate([by_grade[:1], by_grade, by_grade[-1:]])
    return np.asarray((padded[:-2] + padded[1:-1] + padded[2:]) / 3)


@cache
def _openings(passed: bool, desperate: bool, at_juego: bool) -> Vector:
    table = np.zeros((len(OPENERS), len(STRENGTHS), len(ACTIONS)))
    for row, style in zip(table, OPENERS.values(), strict=True):
        for_value = is_good = soft_threshold(STRENGTHS, style.threshold, _SOFTNESS[style.measure])
        bluffs = (1 - is_good) * (
            max(style.bluffs, min(2 * style.bluffs, 0.4)) if passed else style.bluffs
        )
        if style.size:
            row[:, style.size] = for_value + bluffs
        elif style.traps:
            for_value = is_good * (1 if passed else 1 - style.traps)
            row[:, SMALL:ORDAGO] = np.outer(for_value, (0.72, 0.25, 0.03)) + np.outer(
                bluffs, (0.72, 0.26, 0.02)
            )
        elif style.measure == INFERRED:
            more = 0.8 * soft_threshold(STRENGTHS, style.threshold + 0.3, 0.025)
            row[:, SMALL], row[:, MIDDLE] = for_value * (1 - more) + bluffs, for_value * more
        else:
            more = 0.55 * soft_threshold(STRENGTHS, style.threshold + 0.3, 0.08)
            row[:, MIDDLE], row[:, LARGE] = for_value * more * 0.9, for_value * more * 0.1
            row[:, SMALL] = for_value * (1 - more) + bluffs
        if at_juego and style.steals:
            steals = np.maximum((1 - is_good) * style.steals - bluffs, 0)
            row[:, SMALL:ORDAGO] += np.outer(steals, _STEALS)
        if 0 < style.threshold < 1:
            ordagos = _ordagos(style.measure, desperate, 0.03)
            if style.traps:
                ordagos = (0.5 if desperate else 0.03) * soft_threshold(STRENGTHS, 0.45, 0.08)
            row *= 1 - ordagos[:, None]
            row[:, ORDAGO] = ordagos
        row[:, YIELD] = np.maximum(1 - row.sum(axis=1), 0)
    return _with_mistakes(table, ())


@lru_cache(maxsize=192)
def _answers(facing: int, raises: int, price: int, desperate: bool, at_juego: bool) -> Vector:
    table = np.zeros((len(ANSWERERS), len(STRENGTHS), len(ACTIONS)))
    for row, style in zip(table, ANSWERERS.values(), strict=True):
        if at_juego and style.defends and facing != ORDAGO:
            suspects = 1 - (1 - style.suspects) * (1 - style.defends)
            style = style._replace(suspects=suspects, bluffs=_JUEGO_RAISE_BLUFFS)
        stays, bold = _stays_and_raises(style, facing, raises, price)
        if facing == ORDAGO:
            row[:, CALL] = stays
        elif style.action != CALL:
            row[:, max(style.action, LARGE if raises else SMALL)] = stays
        else:
            noise = style.noise * (1 - STRENGTHS**10)  # Nobody throws away the best hands.
            stays = stays + noise * (0.5 - stays) * (price != _CORNERED)
            row[:, CALL] = stays * (1 - bold)
            sizes = (0, 0, 1) if raises else _RAISES[style.measure]
            row[:, SMALL:ORDAGO] = np.outer(stays * bold + (1 - stays) * style.bluffs, sizes)
            if style.raises < 1:
                ordagos = _ordagos(style.measure, desperate, 0.2)
                row *= 1 - ordagos[:, None]
                row[:, ORDAGO] = ordagos
        row[:, YIELD] = np.maximum(1 - row.sum(axis=1), 0)
    return _with_mistakes(table, (facing,) * (raises + 1))


@cache
def _ordagos(measure: int, desperate: bool, with_the_best: float) -> Vector:
    """Returns how often each grade throws an órdago. `PERCENTILE` styles ignore the score."""
    if measure == PERCENTILE:
        return 0.8 * soft_threshold(STRENGTHS, 0.99, 0.003)
    if not desperate:
        return with_the_best * soft_threshold(STRENGTHS, 0.945, 0.015)
    return (
        0.93 * soft_threshold(STRENGTHS, 0.44, 0.04)
        if measure == INFERRED
        else 0.8 * soft_threshold(STRENGTHS, 0.4, 0.12)
    )


def _stays_and_raises(
    style: Answerer, facing: int, raises: int, price: int
) -> tuple[Vector, Vector]:
    """Returns how often each grade does not refuse, and how often it then raises."""
    if style.thresholds:
        threshold = style.thresholds[facing == ORDAGO]
        softness = (
            0.003 + 0.08 * abs(1 - threshold)
            if style.measure == PERCENTILE
            else 0.01 + 0.1 * abs(1 - threshold)
        )
        stays = soft_threshold(STRENGTHS, _ALWAYS if price == _CORNERED else threshold, softness)
        return stays, 0.9 * soft_threshold(STRENGTHS, style.raises, 0.01)
    threshold = (price - 0.5) / _PRICE_STEPS
    if style.measure == INFERRED:
        threshold = (max(threshold + 0.04, 0.35) if facing == ORDAGO else threshold) * (
            1 - style.suspects
        )
        stays = soft_threshold(
            STRENGTHS, threshold if price > 0 else _ALWAYS, 0.015 + 0.06 * abs(threshold)
        )
        return stays, soft_threshold(STRENGTHS, style.raises, 0.035)
    for_value = 1 - (1 - _FOR_VALUE[facing]) * 0.7**raises
    beaten = np.maximum(STRENGTHS - for_value, 0) / (1 - for_value)
    chance = style.suspects * STRENGTHS + (1 - style.suspects) * beaten
    # People shy from an órdago, and cling to a lance in which they have bet.
    threshold = max(threshold, 0.28) + 0.03 if facing == ORDAGO else threshold - 0.07 * (raises > 0)
    return soft_threshold(chance, threshold if price > 0 else _ALWAYS, 0.045), soft_threshold(
        chance, 0.66, 0.07
    )
