"""Models of how other players choose: each style is a softmax over weighted features of a play."""

from functools import cache

import numpy as np

from game.games.escoba.bots.expert import bits
from game.games.escoba.bots.expert.bits import VALUES
from game.games.escoba.bots.expert.moves import summarise, sweeps, wanted
from game.games.escoba.captures import FIFTEEN, CaptureRule
from game.kit.arrays import Floats, Ints

STYLES = ("careful", "grabs, sheds high cards", "grabs, sheds cheap cards", "erratic")
CAREFUL, SHEDS_HIGH, SHEDS_CHEAP, ERRATIC = range(len(STYLES))
# Every style but the careful one is "hasty": it ignores what a play leaves on the table.
HASTY = slice(CAREFUL + 1, None)
# The chance of each style before a player has been seen to play.
PRIOR = (0.6, 0.12, 0.18, 0.1)
# Each feature's weight in a play's logit, in each style. tools/tune_escoba_style.py fits the
# careful column.
# fmt: off
WEIGHTS = {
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
_PRIZES = np.array([bits.OROS, bits.SEVENS, bits.BEST_SEVEN])[:, None]


def logits(rule: CaptureRule, table: Ints, unplayed: Ints, card: Ints, taken: Ints) -> Floats:
    """Returns the logit of each play in each style. It does not depend on the rest of the hand."""
    odds: Floats = np.einsum(
        "ts,tp->sp", _weights(rule), play_features(rule, table, unplayed, card, taken)
    )
    return odds


def hasty_logits(rule: CaptureRule, table: Ints, card: Ints, taken: Ints, style: Ints) -> Floats:
    """Like `logits`, for one hasty style per play, so it skips the chance of a sweep."""
    weights = _weights(rule)[:-1].take(style, axis=1)
    odds: Floats = np.einsum("tp,tp->p", weights, _hasty_features(rule, table, card, taken))
    return odds


@cache
def _weights(rule: CaptureRule) -> Floats:
    """Returns `WEIGHTS` as an array, negated where captures are unwanted."""
    return np.array(list(WEIGHTS.values()), np.float32) * (-1 if rule.unwanted else 1)


def play_features(
    rule: CaptureRule, table: Ints, unplayed: Ints, card: Ints, taken: Ints
) -> Floats:
    """Returns a row for each feature in `WEIGHTS`, with a column for each play."""
    left = table ^ np.where(taken, taken, card)
    sweepers = bits.size((unplayed ^ card) & _cards_for_sums(rule)[1][summarise(left).total])
    misses = 1 - sweepers.astype(np.float32) / bits.size(unplayed)
    return np.vstack([_hasty_features(rule, table, card, taken), 1 - misses * misses * misses])


def _hasty_features(rule: CaptureRule, table: Ints, card: Ints, taken: Ints) -> Floats:
    captures, lays = taken != 0, taken == 0
    rows = [
        captures,
        bits.size(taken),
        *bits.size((card | taken) & _PRIZES) * captures,
        sweeps(rule, table, card, taken),
        (bits.rank(card) + 1) * lays,
        *(card & _PRIZES != 0) & lays,
    ]
    return np.array(rows, np.float32)


def ruled_out(rule: CaptureRule, table: Ints, card: Ints, taken: Ints, style: Ints) -> Ints:
    """Returns the cards that a player probably lacks, since it would have played them instead.

    This is the part of the inference that is cheap enough for every turn of a rollout.
    """
    if rule.unwanted:
        return np.zeros_like(table)
    seen, (capturing, sweeping) = summarise(table), _cards_for_sums(rule)
    sooner = capturing[seen.sums >> _lowest_sum(rule) & (1 << VALUES) - 1]
    if rule.ace_takes_all:
        sooner |= bits.ACES * (table != 0)
    sooner |= (-16 << 4 * bits.rank(card).astype(np.int64)) * (style == SHEDS_HIGH)
    grabs = (style == SHEDS_HIGH) | (style == SHEDS_CHEAP)
    lacks: Ints = sweeping[seen.total] * ((taken != table) & (style != ERRATIC))
    lacks |= sooner * (grabs & (taken == 0))
    return lacks


def _lowest_sum(rule: CaptureRule) -> int:
    return FIFTEEN - VALUES if rule.by_fifteen else 1


@cache
def _cards_for_sums(rule: CaptureRule) -> tuple[Ints, Ints]:
    """Builds two tables: the cards that capture, by reachable sums, and that sweep, by total."""
    ranks = np.arange(VALUES)
    sums, cards = wanted(rule, ranks), bits.ACES << 4 * ranks
    on_offer = np.arange(1 << VALUES)[:, None] >> sums - _lowest_sum(rule) & 1
    return on_offer @ cards, (np.arange(256)[:, None] == sums) @ cards
