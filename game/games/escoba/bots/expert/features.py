"""The network's input features. They use only what one seat can know."""

import math
from functools import cache

import numpy as np

from game.games.escoba.bots.expert import bits
from game.games.escoba.bots.expert.bits import VALUES
from game.games.escoba.bots.expert.deals import CATEGORIES, Deals
from game.games.escoba.bots.expert.house_features import describe_house
from game.games.escoba.bots.expert.moves import summarise, wanted
from game.games.escoba.bots.expert.styles import CAREFUL, STYLES
from game.kit.arrays import Floats, Ints

FEATURES = 143
_KINDS = (bits.WHOLE_DECK, bits.OROS, bits.SEVENS, bits.BEST_SEVEN, bits.SIXES, bits.ACES)
_COUNTED = len(CATEGORIES) - 1


def describe(deals: Deals, seat: int) -> tuple[Floats, Floats]:
    """Returns the features, and the baseline forecast that the network's output is added to.

    The forecast has the points of our side and of a rival, by category.
    """
    side = seat % deals.rules.sides
    kinds = np.array(_KINDS)[:, None]
    figures = bits.size(deals.piles[:, None] & kinds)
    rivals = [other for other in range(deals.rules.sides) if other != side]
    ours, theirs = figures[side], figures[rivals].max(axis=0)
    baseline = _baseline_forecast(deals, side, figures, ours, theirs)
    scale = np.array([0.1, 0.3, 0.5, 1, 0.4, 0.4], np.float32)[:, None]
    races = baseline[0, 1:4]
    took_last = deals.last_taker == side
    hidden = deals.unplayed() ^ deals.hands[seat]
    unseen, held = bits.size(bits.by_value(hidden)), _chances_held(deals, hidden)
    hasty = deals.styles != CAREFUL
    blocks = [
        *_cards_in_play(deals, seat, unseen, held),
        ours * scale,
        theirs * scale,
        baseline[0, 1:4],
        baseline[1, 1:4],
        4 * races * (1 - races),
        np.array([took_last, took_last * (deals.stock == 0)]),
        np.broadcast_to(_shared_features(deals, seat)[:, None], (16, len(took_last))),
        deals.styles[(seat + 1) % deals.rules.players] == np.arange(1, len(STYLES))[:, None],
        2 * held,
        [hasty[seat - 1], hasty.sum(axis=0, dtype=np.uint8) * np.float32(1 / len(hasty))],
    ]
    if deals.rules.house:
        features, forecast = describe_house(deals, seat, held)
        blocks.append(features)
        baseline = np.concatenate([baseline, forecast], axis=1, dtype=np.float32)
    return np.concatenate(blocks, dtype=np.float32), baseline


def _cards_in_play(deals: Deals, seat: int, unseen: Ints, held: Floats) -> list[Floats | Ints]:
    table, hand = deals.table, deals.hands[seat]
    on_table, in_hand = bits.by_value(table), bits.by_value(hand)
    seen = summarise(table)
    needs = wanted(deals.rules.capture, np.arange(VALUES, dtype=np.int16))[:, None]
    total = seen.total.astype(np.int16)
    captures = (seen.sums >> needs & 1).astype(np.bool_)
    sweeps, mine = total == needs, in_hand > 0
    seven = bits.first_of_each_value(table & bits.SEVENS)
    with_seven = (summarise(table ^ seven).sums << 7) * (seven != 0)
    takes_seven = (with_seven >> needs & 1).astype(np.bool_)
    threats = held * captures
    summary = [
        2 * (held * sweeps).sum(axis=0),
        (held * takes_seven).sum(axis=0),
        0.5 * threats.sum(axis=0),
        (mine & sweeps).any(axis=0),
        (mine & takes_seven).any(axis=0),
        0.04 * total.astype(np.float32),
        np.float32(0.25) * bits.size(table),
        np.float32(0.5) * bits.size(table & bits.OROS),
    ]
    return [
        bits.size(on_table),
        on_table & 1,
        bits.size(in_hand),
        in_hand & 1,
        unseen * np.float32(0.4),
        2 * threats,
        (mine & captures).view(np.uint8),
        (total == np.arange(11, dtype=np.int16)[:, None] + _lowest_total(deals)).view(np.uint8),
        np.array(summary, np.float32),
    ]


def _lowest_total(deals: Deals) -> int:
    """Returns the lowest of the eleven table sums with a feature: ten sweepable and one below."""
    return 4 if deals.rules.capture.by_fifteen else 0


def _chances_held(deals: Deals, hidden: Ints) -> Floats:
    """Returns the chance that the next player holds each value."""
    possible = hidden & ~deals.lacks[deals.turn]
    chances = _chances_drawn(deals.held[deals.turn] or 3)
    return chances.take(bits.size(bits.by_value(possible)) + 5 * bits.size(possible))


@cache
def _chances_drawn(hand: int) -> Floats:
    """Returns the chance that a hand holds a value, by the pool's size and the copies in it."""
    chances = np.zeros((len(bits.CARDS) + 1, 5), np.float32)
    for cards, count in np.ndindex(chances.shape):
        drawn = min(hand, cards)
        chances[cards, count] = 1 - math.comb(max(cards - count, 0), drawn) / math.comb(
            cards, drawn
        )
    return chances


def _shared_features(deals: Deals, seat: int) -> Floats:
    """Returns the features that are the same in every deal of the batch."""
    rules, held = deals.rules, deals.held[seat]
    place = (seat - deals.leader) % rules.players
    facts = [
        deals.cards_to_play / 20,
        deals.stock == 0,
        deals.stock == 3 * rules.players,
        held == 0,
        held == 1,
        not any(deals.held),
        place / (rules.players - 1),
        (deals.leader - seat) % rules.sides == 0,
        rules.capture.single_first,
        rules.primiera,
        rules.last_sweep,
        rules.bonuses,
        rules.players == 3,
        rules.players == 6,
        rules.sides > 2,
        rules.sides / 3,
    ]
    return np.array(facts, np.float32)


def _baseline_forecast(deals: Deals, side: int, figures: Ints, ours: Ints, theirs: Ints) -> Floats:
    """Returns the escobas so far, and each point's chance if the remaining cards fell at random."""
    sides = deals.rules.sides
    whole = np.array([kind.bit_count() for kind in _KINDS[:_COUNTED]])[:, None]
    left = whole - figures[:, :_COUNTED].sum(axis=0, dtype=np.int64)
    lead = ours[:_COUNTED].astype(np.int64) - theirs[:_COUNTED]
    ahead = _chances_ahead()
    level = left * ahead.shape[1] + ahead.shape[1] // 2
    baseline = np.empty((2, len(CATEGORIES), len(deals.table)), np.float32)
    baseline[0, 0] = deals.escobas[side]
    baseline[1, 0] = deals.escobas.sum(axis=0) - deals.escobas[side]
    baseline[0, 1:], baseline[1, 1:] = ahead.take(level + lead), ahead.take(level - lead)
    if sides > 2:
        others = baseline[0, 1:] + baseline[1, 1:]
        baseline[0, 1:] **= math.log2(sides)
        baseline[1, 1:] = others - baseline[0, 1:]
        baseline[1] /= sides - 1
    return baseline


@cache
def _chances_ahead() -> Floats:
    """Returns the chance of ending ahead, by coin tosses left and by lead (0 is mid-row)."""
    cards = len(bits.CARDS)
    rows = [(np.arange(-2 * cards, 2 * cards + 1) > 0).astype(np.float32)]
    for _ in range(cards):
        rows.append((np.roll(rows[-1], 1) + np.roll(rows[-1], -1)) / 2)
    return np.array(rows)
