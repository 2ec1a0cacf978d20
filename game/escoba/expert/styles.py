"""The ways that other players might choose, each as what it likes in a play."""

import numpy as np

from game.escoba.captures import FIFTEEN, CaptureRule
from game.escoba.expert import bits
from game.escoba.expert.bits import VALUES, Floats, Ints
from game.escoba.expert.moves import survey

STYLES = ("careful", "grabs, sheds high cards", "grabs, sheds cheap cards", "erratic")
CAREFUL = 0
# Before a player has been seen to play.
PRIOR = (0.6, 0.12, 0.18, 0.1)
# The log-odds that each trait adds to a play, in each style. tools/tune_escoba_style.py fits the
# careful one.
# fmt: off
LIKINGS = {
    "captures":            ( 0.0, 17.0,  3.0,  1.0),
    "cards won":           ( 1.2,  3.0,  1.0,  0.1),
    "oros won":            ( 1.1,  1.5,  1.5,  0.2),
    "sevens won":          ( 1.0,  1.0,  3.0,  0.3),
    "seven of oros won":   ( 1.1,  5.0,  6.0,  1.0),
    "escoba":              ( 3.1, 15.0,  8.0,  1.5),
    "value laid":          (-0.1,  1.5,  0.0,  0.0),
    "oro laid":            (-0.8,  0.0, -1.5,  0.0),
    "seven laid":          (-1.2,  0.0, -3.0, -0.2),
    "seven of oros laid":  (-0.3,  0.0, -5.0, -1.0),
    "chance of a sweep":   (-9.3,  0.0,  0.0,  0.0),
}
# fmt: on


def appeal(rule: CaptureRule, table: Ints, unplayed: Ints, card: Ints, taken: Ints) -> Floats:
    """The log-odds of plays in each style, whatever else the hand holds."""
    likings = np.array(list(LIKINGS.values()), np.float32)
    odds: Floats = np.einsum("ts,tp->sp", likings, traits(rule, table, unplayed, card, taken))
    return odds


def traits(rule: CaptureRule, table: Ints, unplayed: Ints, card: Ints, taken: Ints) -> Floats:
    captures = taken != 0
    won, laid = (card | taken) * captures, card * ~captures
    left = (table | card) ^ won
    total = survey(left).total
    sweeping = FIFTEEN - total if rule.by_fifteen else total
    shift = 4 * np.where((sweeping > 0) & (sweeping <= VALUES), sweeping - 1, VALUES)
    sweepers = bits.size((unplayed ^ card) >> shift & 15)
    kinds = np.array([bits.OROS, bits.SEVENS, bits.BEST_SEVEN])[:, None]
    rows = [
        captures,
        bits.size(taken),
        *bits.size(won & kinds),
        left == 0,
        (bits.rank(card) + 1) * ~captures,
        *bits.size(laid & kinds),
        1 - (1 - sweepers / bits.size(unplayed)) ** 3,
    ]
    return np.array(rows, np.float32)
