"""The ways in which people play a lance. The expert takes each other seat for a blend of them."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from game.mus.expert.blueprint import (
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
from game.mus.expert.outlook import outlook
from game.mus.kinds import Vector, above


class Opener(NamedTuple):
    # Bets with any strength above the bar, and with this share of the rest.
    bar: float
    bluffs: float
    # The one size it ever bets; with none, it bets more on better cards.
    size: int | None = None


class Answerer(NamedTuple):
    # Weighs the odds, taking this share of bets for bluffs...
    suspects: float = 0.0
    # ...or has a fixed bar for an envido, and one for an órdago.
    bars: tuple[float, float] | None = None
    # How it answers with a hand above its bar.
    action: int = CALL


SOLID = "solid"
_ALWAYS, _NEVER = -1.0, 2.0
OPENERS = {
    "honest": Opener(0.58, 0.01),
    "lively": Opener(0.42, 0.22),
    "rock": Opener(0.82, 0.0),
    "mute": Opener(_NEVER, 0.0),
    "wild": Opener(0.35, 0.55),
    "always": Opener(_ALWAYS, 1.0, SMALL),
    "always-big": Opener(_ALWAYS, 1.0, MIDDLE),
    "always-ordago": Opener(_ALWAYS, 1.0, ORDAGO),
}
ANSWERERS = {
    "believer": Answerer(suspects=0.1),
    "sceptic": Answerer(suspects=0.35),
    "honest": Answerer(bars=(0.45, 0.85)),
    "rock": Answerer(bars=(0.78, 0.95)),
    "folder": Answerer(bars=(_NEVER, _NEVER)),
    "caller": Answerer(bars=(_ALWAYS, _ALWAYS)),
    "small-caller": Answerer(bars=(_ALWAYS, 0.75)),
    "raiser": Answerer(bars=(_ALWAYS, 0.6), action=SMALL),
    "always-ordago": Answerer(bars=(_ALWAYS, _ALWAYS), action=ORDAGO),
}
# The rows of `shares`. A solid player plays as self-play does.
OPENING, ANSWERING = (SOLID, *OPENERS), (SOLID, *ANSWERERS)
# How common each pairing is, and the log-odds by which the expert outplays it over a juego.
_PEOPLE = {
    (SOLID, SOLID): (30, 0.0),
    ("lively", "sceptic"): (28, 0.35),
    ("lively", "believer"): (8, 0.35),
    ("honest", "believer"): (8, 0.5),
    ("honest", "honest"): (12, 0.7),
    ("rock", "rock"): (6, 1.2),
    ("wild", "sceptic"): (4, 0.4),
    ("mute", "folder"): (1, 3.0),
    ("mute", "caller"): (2, 2.0),
    ("always", "caller"): (2, 1.6),
    ("always", "small-caller"): (1.5, 1.0),
    ("always", "raiser"): (1.5, 1.0),
    ("always", "honest"): (1, 0.8),
    ("always-big", "caller"): (0.3, 1.6),
    ("always-ordago", "always-ordago"): (0.2, 1.8),
}
_ODD_PAIRINGS = 0.15
# How often anybody takes each action out of character: with any hand, and with the best.
_SLIPS = np.array([0.015, 0.015, 0.012, 0.004, 0.0015, 0.0003])
_BOLD_SLIPS = np.array([0, 0, 0, 0.02, 0.015, 0.01])
# The strength from which each size of bet is meant.
_MEANT = {SMALL: 0.48, MIDDLE: 0.58, LARGE: 0.66, ORDAGO: 0.74}
_PRICE_STEPS = 25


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


@lru_cache(maxsize=192)
def shares(spot: Spot) -> Vector:
    """How often each style takes each action with each grade of hand."""
    legal = np.ones(len(ACTIONS))
    if spot.bets:
        price = 0 if spot.is_cornered else round(spot.price * _PRICE_STEPS)
        styles = _answers(max(spot.bets), min(len(spot.bets) - 1, 2), price)
        legal[SMALL : ORDAGO + 1 if spot.is_ordago else spot.size_of(0)] = 0
    else:
        styles = _openings(spot.they_need <= 10 and outlook(spot.we_need, spot.they_need) < 0.25)
        legal[CALL] = 0
    solid = solved(spot)
    if spot.is_cornered:
        solid[:, CALL] += solid[:, YIELD]
        solid[:, YIELD] = 0
    slips = (_SLIPS + np.outer(STRENGTHS**8, _BOLD_SLIPS)) * legal
    slipping = np.concatenate([[_blurred(solid)], styles]) + slips
    return np.asarray(slipping / slipping.sum(axis=2, keepdims=True))


def _blurred(by_grade: Vector) -> Vector:
    """Nobody grades a hand exactly as we do."""
    padded = np.concatenate([by_grade[:1], by_grade, by_grade[-1:]])
    return np.asarray((padded[:-2] + padded[1:-1] + padded[2:]) / 3)


@cache
def _openings(desperate: bool) -> Vector:
    table = np.zeros((len(OPENERS), len(STRENGTHS), len(ACTIONS)))
    for row, style in zip(table, OPENERS.values(), strict=True):
        meant = above(STRENGTHS, style.bar, 0.06)
        if style.size:
            row[:, style.size] = meant
        else:
            more = 0.55 * above(STRENGTHS, style.bar + 0.3, 0.08)
            row[:, MIDDLE], row[:, LARGE] = meant * more * 0.9, meant * more * 0.1
            row[:, SMALL] = meant * (1 - more) + (1 - meant) * style.bluffs
            ordago = 0.03 * meant * above(STRENGTHS, 0.94, 0.02)
            if desperate:
                ordago = 0.8 * above(STRENGTHS, 1.5 * style.bar - 0.45, 0.12)
            row *= 1 - ordago[:, None]
            row[:, ORDAGO] = ordago
        row[:, YIELD] = 1 - row.sum(axis=1)
    return table


@lru_cache(maxsize=96)
def _answers(facing: int, raises: int, price: int) -> Vector:
    table = np.zeros((len(ANSWERERS), len(STRENGTHS), len(ACTIONS)))
    meant = 1 - (1 - _MEANT[facing]) * 0.7**raises
    for row, style in zip(table, ANSWERERS.values(), strict=True):
        if style.bars:
            bar = style.bars[facing == ORDAGO]
            stays = above(STRENGTHS, bar, 0.01 + 0.1 * abs(1 - bar))
            bold = 0.6 * above(STRENGTHS, 0.93, 0.02) * (bar > 0)
        else:
            beaten = np.maximum(STRENGTHS - meant, 0) / (1 - meant)
            chance = style.suspects * STRENGTHS + (1 - style.suspects) * beaten
            # People shy from an órdago, and cling to a lance in which they have bet.
            bar = price / _PRICE_STEPS
            bar = max(bar, 0.28) + 0.03 if facing == ORDAGO else bar - 0.07 * (raises > 0)
            stays = above(chance, bar if price else _ALWAYS, 0.045)
            bold = above(chance, 0.66, 0.07)
        if facing == ORDAGO:
            row[:, CALL] = stays
        elif style.action != CALL:
            row[:, max(style.action, LARGE if raises else SMALL)] = stays
        else:
            row[:, ORDAGO] = stays * bold * 0.15
            sizes = (0, 0, 0.85) if raises else (0.35, 0.4, 0.1)
            row[:, SMALL:ORDAGO] = np.outer(stays * bold, sizes)
            row[:, CALL] = stays * (1 - bold)
        row[:, YIELD] = 1 - stays
    return table
