"""The ways in which people play a lance. The expert takes each other seat for a blend of them."""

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
    SMALL,
    STRENGTHS,
    YIELD,
    Spot,
    solved,
)
from game.games.mus.bots.expert.outlook import outlook
from game.games.mus.bots.expert.viewpoints import FACE, LENSES, ODDS, READING
from game.games.mus.bots.kinds import Indices, Vector, above


class Opener(NamedTuple):
    # Bets with any strength above the bar, and with this share of the rest.
    bar: float
    bluffs: float
    # The one size it ever bets; with none, it bets more on better cards.
    size: int | None = None
    lens: int = ODDS
    # The share of good hands that it passes while a rival may yet bet. Such a one varies its sizes.
    traps: float = 0.0


class Answerer(NamedTuple):
    # Weighs the odds, taking this share of bets for bluffs on top of any reading...
    suspects: float = 0.0
    # ...or has a fixed bar for an envido, and one for an órdago.
    bars: tuple[float, float] | None = None
    # How it answers with a hand above its bar.
    action: int = CALL
    lens: int = ODDS
    # The strength from which it raises, if it goes by bars or by its reading.
    raises: float = 0.93
    # The share of envidos that it answers on a whim, and of refusals that it turns into raises.
    whim: float = 0.0
    bluffs: float = 0.0


SOLID = "solid"
_ALWAYS, _NEVER = -1.0, 2.0
OPENERS = {
    "honest": Opener(0.58, 0.01),
    "lively": Opener(0.42, 0.22),
    "careful": Opener(0.72, 0.02),
    "timid": Opener(0.815, 0.02),
    "plain": Opener(0.76, 0.0, SMALL, FACE),
    "tight": Opener(0.85, 0.0, SMALL, FACE),
    "rock": Opener(0.945, 0.0, SMALL, FACE),
    "reader": Opener(0.55, 0.12, lens=READING),
    "wary-reader": Opener(0.65, 0.04, lens=READING),
    "bold-reader": Opener(0.45, 0.25, lens=READING),
    "sly": Opener(0.66, 0.1, lens=READING, traps=0.48),
    "mute": Opener(_NEVER, 0.0),
    "wild": Opener(0.35, 0.55),
    "always": Opener(_ALWAYS, 1.0, SMALL),
    "always-big": Opener(_ALWAYS, 1.0, MIDDLE),
    "always-ordago": Opener(_ALWAYS, 1.0, ORDAGO),
}
ANSWERERS = {
    "believer": Answerer(suspects=0.1),
    "sceptic": Answerer(suspects=0.35),
    "reader": Answerer(lens=READING, raises=0.72),
    "stubborn-reader": Answerer(suspects=0.3, lens=READING, raises=0.62),
    "honest": Answerer(bars=(0.45, 0.85)),
    "hopeful": Answerer(bars=(0.22, 0.75), raises=0.95, whim=0.43),
    "sly": Answerer(suspects=-0.5, lens=READING, raises=0.88, whim=0.07, bluffs=0.015),
    "plain": Answerer(bars=(0.76, 0.945), lens=FACE, raises=0.945),
    "tight": Answerer(bars=(0.9, 0.97), lens=FACE, raises=0.97),
    "rock": Answerer(bars=(0.945, 0.99), lens=FACE, raises=0.99),
    "folder": Answerer(bars=(_NEVER, _NEVER)),
    "caller": Answerer(bars=(_ALWAYS, _ALWAYS), raises=_NEVER),
    "small-caller": Answerer(bars=(_ALWAYS, 0.75), raises=_NEVER),
    "raiser": Answerer(bars=(_ALWAYS, 0.6), action=SMALL),
    "always-ordago": Answerer(bars=(_ALWAYS, _ALWAYS), action=ORDAGO),
}
# The rows of `shares`. A solid player plays as self-play does.
OPENING, ANSWERING = (SOLID, *OPENERS), (SOLID, *ANSWERERS)
_LENSES = tuple(
    np.array([ODDS, *(style.lens for style in styles)])
    for styles in (OPENERS.values(), ANSWERERS.values())
)
# How common each pairing is, and the log-odds by which the expert outplays it over a juego.
_PEOPLE = {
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
_ODD_PAIRINGS = 0.15
# How often anybody takes each action out of character: with any hand, and with the best.
_SLIPS = np.array([0.01, 0.01, 0.008, 0.003, 0.001, 0.00015]) + np.outer(
    STRENGTHS**14, [0, 0, 0, 0.02, 0.015, 0.01]
)
# The strength from which each size of bet is meant.
_MEANT = {SMALL: 0.48, MIDDLE: 0.58, LARGE: 0.66, ORDAGO: 0.74}
_PRICE_STEPS, _CORNERED = 40, -1
# By lens: how far a bar for betting wavers, and the shares of small, middle and large raises.
_SOFTNESS = {FACE: 0.01, ODDS: 0.06, READING: 0.035}
_RAISES = {FACE: (0.8, 0.15, 0.05), ODDS: (0.35, 0.5, 0.15), READING: (0.2, 0.78, 0.02)}


@cache
def population() -> tuple[Vector, Vector]:
    """By opening and answering style: how likely a stranger is to have them, and our edge."""
    common, edges = np.zeros((2, len(OPENING), len(ANSWERING)))
    for (opening, answering), person in _PEOPLE.items():
        place = OPENING.index(opening), ANSWERING.index(answering)
        common[place], edges[place] = person
    common /= common.sum()
    opens, answers = common.sum(axis=1), common.sum(axis=0)
    halves = np.add.outer((common * edges).sum(1) / opens, (common * edges).sum(0) / answers) / 2
    likely = (1 - _ODD_PAIRINGS) * common + _ODD_PAIRINGS * np.outer(opens, answers)
    return likely, np.where(common > 0, edges, halves)


def likelihoods(spot: Spot, action: int, grades: Indices) -> Vector:
    """Of that action, by style and guess, from each guess's grade through each lens."""
    likely, lenses = _shares(spot)[:, :, action], _LENSES[bool(spot.bets)]
    firsts = len(STRENGTHS) * np.arange(len(likely))[:, None]
    return np.asarray(likely.take(grades.take(lenses, axis=0) + firsts))


def blended(spot: Spot, blend: Vector, grades: Indices) -> Vector:
    """How often a blend of the styles takes each action, in each guess."""
    by_lens = blend * (_LENSES[bool(spot.bets)] == np.array(LENSES)[:, None])
    tables = (by_lens @ _shares(spot).reshape(len(blend), -1)).reshape(-1, len(ACTIONS))
    rows = grades + len(STRENGTHS) * np.array(LENSES)[:, None]
    return np.asarray(tables.T.take(rows, axis=1).sum(axis=1))


def _shares(spot: Spot) -> Vector:
    """How often each style takes each action with each grade of hand."""
    desperate = spot.they_need < 10 and outlook(spot.we_need, spot.they_need) < 0.25
    solid = _solid(spot.rounded, spot.is_cornered)
    if not spot.bets:
        return np.concatenate([solid, _openings(spot.passed, desperate)])
    price = _CORNERED if spot.is_cornered else max(math.ceil(spot.price * _PRICE_STEPS), 0)
    facing, raises = max(spot.bets), min(len(spot.bets) - 1, 2)
    return np.concatenate([solid, _answers(facing, raises, price, desperate)])


@lru_cache(maxsize=1024)
def _solid(spot: Spot, is_cornered: bool) -> Vector:
    rates = solved(spot)
    if is_cornered:
        rates[:, CALL] += rates[:, YIELD]
        rates[:, YIELD] = 0
    return _slipping(_blurred(rates)[None], spot.bets)


def _slipping(table: Vector, bets: tuple[int, ...]) -> Vector:
    legal = np.ones(len(ACTIONS))
    legal[CALL] = bool(bets)
    legal[SMALL : ORDAGO + 1 if ORDAGO in bets else LARGE if len(bets) > 1 else SMALL] = 0
    table = table + _SLIPS * legal
    return np.asarray(table / table.sum(axis=2, keepdims=True))


def _blurred(by_grade: Vector) -> Vector:
    """Nobody grades a hand exactly as we do."""
    padded = np.concatenate([by_grade[:1], by_grade, by_grade[-1:]])
    return np.asarray((padded[:-2] + padded[1:-1] + padded[2:]) / 3)


@cache
def _openings(passed: bool, desperate: bool) -> Vector:
    table = np.zeros((len(OPENERS), len(STRENGTHS), len(ACTIONS)))
    for row, style in zip(table, OPENERS.values(), strict=True):
        meant = above(STRENGTHS, style.bar, _SOFTNESS[style.lens])
        bluffs = (1 - meant) * (
            max(style.bluffs, min(2 * style.bluffs, 0.4)) if passed else style.bluffs
        )
        if style.size:
            row[:, style.size] = meant + bluffs
        elif style.traps:
            meant *= 1 if passed else 1 - style.traps
            row[:, SMALL:ORDAGO] = np.outer(meant, (0.72, 0.25, 0.03)) + np.outer(
                bluffs, (0.72, 0.26, 0.02)
            )
        elif style.lens == READING:
            more = 0.8 * above(STRENGTHS, style.bar + 0.3, 0.025)
            row[:, SMALL], row[:, MIDDLE] = meant * (1 - more) + bluffs, meant * more
        else:
            more = 0.55 * above(STRENGTHS, style.bar + 0.3, 0.08)
            row[:, MIDDLE], row[:, LARGE] = meant * more * 0.9, meant * more * 0.1
            row[:, SMALL] = meant * (1 - more) + bluffs
        if 0 < style.bar < 1:
            ordagos = _ordagos(style.lens, desperate, 0.03)
            if style.traps:
                ordagos = (0.5 if desperate else 0.03) * above(STRENGTHS, 0.45, 0.08)
            row *= 1 - ordagos[:, None]
            row[:, ORDAGO] = ordagos
        row[:, YIELD] = np.maximum(1 - row.sum(axis=1), 0)
    return _slipping(table, ())


@lru_cache(maxsize=192)
def _answers(facing: int, raises: int, price: int, desperate: bool) -> Vector:
    table = np.zeros((len(ANSWERERS), len(STRENGTHS), len(ACTIONS)))
    for row, style in zip(table, ANSWERERS.values(), strict=True):
        stays, bold = _stays_and_raises(style, facing, raises, price)
        if facing == ORDAGO:
            row[:, CALL] = stays
        elif style.action != CALL:
            row[:, max(style.action, LARGE if raises else SMALL)] = stays
        else:
            whim = style.whim * (1 - STRENGTHS**10)  # Nobody throws away the best hands.
            stays = stays + whim * (0.5 - stays) * (price != _CORNERED)
            row[:, CALL] = stays * (1 - bold)
            sizes = (0, 0, 1) if raises else _RAISES[style.lens]
            row[:, SMALL:ORDAGO] = np.outer(stays * bold + (1 - stays) * style.bluffs, sizes)
            if style.raises < 1:
                ordagos = _ordagos(style.lens, desperate, 0.2)
                row *= 1 - ordagos[:, None]
                row[:, ORDAGO] = ordagos
        row[:, YIELD] = np.maximum(1 - row.sum(axis=1), 0)
    return _slipping(table, (facing,) * (raises + 1))


@cache
def _ordagos(lens: int, desperate: bool, with_the_best: float) -> Vector:
    """How often each grade throws one. Who goes by the cards alone takes no heed of the score."""
    if lens == FACE:
        return 0.8 * above(STRENGTHS, 0.99, 0.003)
    if not desperate:
        return with_the_best * above(STRENGTHS, 0.945, 0.015)
    return (
        0.93 * above(STRENGTHS, 0.44, 0.04)
        if lens == READING
        else 0.8 * above(STRENGTHS, 0.4, 0.12)
    )


def _stays_and_raises(
    style: Answerer, facing: int, raises: int, price: int
) -> tuple[Vector, Vector]:
    """How often each grade does not refuse, and how often it then raises."""
    if style.bars:
        bar = style.bars[facing == ORDAGO]
        softness = 0.003 + 0.08 * abs(1 - bar) if style.lens == FACE else 0.01 + 0.1 * abs(1 - bar)
        stays = above(STRENGTHS, _ALWAYS if price == _CORNERED else bar, softness)
        return stays, 0.9 * above(STRENGTHS, style.raises, 0.01)
    bar = (price - 0.5) / _PRICE_STEPS
    if style.lens == READING:
        bar = (max(bar + 0.04, 0.35) if facing == ORDAGO else bar) * (1 - style.suspects)
        stays = above(STRENGTHS, bar if price > 0 else _ALWAYS, 0.015 + 0.06 * abs(bar))
        return stays, above(STRENGTHS, style.raises, 0.035)
    meant = 1 - (1 - _MEANT[facing]) * 0.7**raises
    beaten = np.maximum(STRENGTHS - meant, 0) / (1 - meant)
    chance = style.suspects * STRENGTHS + (1 - style.suspects) * beaten
    # People shy from an órdago, and cling to a lance in which they have bet.
    bar = max(bar, 0.28) + 0.03 if facing == ORDAGO else bar - 0.07 * (raises > 0)
    return above(chance, bar if price > 0 else _ALWAYS, 0.045), above(chance, 0.66, 0.07)
