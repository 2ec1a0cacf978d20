"""The extra features and baseline forecast for tables with house rules."""

import numpy as np

from game.games.escoba.bots.expert import bits
from game.games.escoba.bots.expert.bits import VALUES
from game.games.escoba.bots.expert.deals import Deals
from game.games.escoba.bots.expert.moves import summarise
from game.games.escoba.scoring import SHORTEST_NAPOLA
from game.games.escoba.worths import NAPOLA_STEPS
from game.kit.arrays import Floats

HOUSE_FEATURES = 54


def describe_house(deals: Deals, seat: int, held: Floats) -> tuple[Floats, Floats]:
    """Returns the features, and our and a rival's expected points for re bello and napola.

    `held` is the chance that the next player holds each value.
    """
    rules, table, hand = deals.rules, deals.table, deals.hands[seat]
    side, count = seat % rules.sides, len(table)
    oros = 1 << 4 * np.arange(VALUES)[:, None]
    on_table, in_hand, owned = table & oros != 0, hand & oros != 0, deals.piles[:, None] & oros != 0
    # The chance that each side ends with each oro, if the remaining ones fell at random.
    chances = owned + ~owned.any(axis=0) * np.float32(1 / rules.sides)
    # The expected napola points that depend on each oro: its own and those of the oros above it.
    dependent = np.zeros_like(chances)
    if rules.napola:
        run = np.ones((rules.sides, count), np.float32)
        for rank, step in enumerate(NAPOLA_STEPS):
            run = run * chances[:, rank]
            dependent[:, : rank + 1] += (step * run)[:, None]
    expected = np.stack([chances[:, -1] * rules.re_bello, dependent[:, 0]], axis=1)
    baseline = np.stack(
        [expected[side], (expected.sum(axis=0) - expected[side]) / (rules.sides - 1)]
    )
    stakes = dependent.sum(axis=0)
    stakes[-1] += rules.re_bello
    at_stake, kept = stakes * on_table, stakes * in_hand
    mine = bits.by_value(hand) > 0
    takes_all = (table != 0) & (table & bits.ACES == 0) & rules.capture.ace_takes_all
    # The lowest oros are mostly taken in sums.
    low = slice(SHORTEST_NAPOLA)
    sums = summarise(table & ~oros[low]).sums << np.arange(SHORTEST_NAPOLA, dtype=np.int16)[:, None]
    reached = (sums[:, None] >> np.arange(VALUES, dtype=np.int16)[:, None] & 1).astype(np.bool_)
    total = at_stake.sum(axis=0)
    ace_gains = np.array(
        [np.ones(count), 0.25 * bits.size(table), table & bits.BEST_SEVEN != 0, total], np.float32
    )
    switches = np.array([rules.napola, rules.re_bello, rules.capture.ace_takes_all])
    blocks = [
        at_stake,
        kept,
        stakes[: SHORTEST_NAPOLA + 1] * ~owned.any(axis=0)[: SHORTEST_NAPOLA + 1],
        at_stake[low] * (reached * held).sum(axis=1),
        at_stake[low] * (reached & mine).any(axis=1),
        [total, (at_stake * held).sum(axis=0), (at_stake * mine).sum(axis=0)],
        [(kept * (bits.by_value(table) > 0)).sum(axis=0)],
        2 * ace_gains * takes_all * held[0],
        ace_gains * takes_all * mine[0],
        np.array([bits.size(hand & bits.ACES), bits.size(deals.unplayed() & bits.ACES) / 2])
        * rules.capture.ace_takes_all,
        [dependent[side, SHORTEST_NAPOLA] / 2, dependent[:, SHORTEST_NAPOLA].sum(axis=0) / 2],
        [table == 0],
        baseline.reshape(-1, count) / 2,
        np.broadcast_to(switches[:, None], (len(switches), count)),
    ]
    return np.concatenate(blocks, dtype=np.float32), baseline
