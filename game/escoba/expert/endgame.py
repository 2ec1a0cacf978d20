"""Solves the end of a deal: every way to play the cards out, each side doing its best."""

import math
from collections.abc import Callable

import numpy as np

from game.escoba.expert.bits import Floats
from game.escoba.expert.deals import Deals
from game.escoba.expert.judge import Judge, Verdict
from game.escoba.expert.moves import Plays, every_play
from game.escoba.expert.playouts import Cancelled
from game.escoba.view import EscobaView

# Layouts of the hidden cards, times orders in which to play the hands.
_MOST_LINES = 5000
# Past this many positions, which takes a freak table for two players, suits count only as oros
# or not.
_MOST_SUITED = 4000
# A table that can be captured in very many ways is left to the play-outs.
_MOST_POSITIONS = 20_000
# Between moves that are equal against the best defence, prefer the one that a slip rewards.
_HOPE = 0.0001


def layouts(view: EscobaView) -> int:
    """In how many ways the unseen cards can lie, once there is no stock."""
    sizes = [len(hand) for seat, hand in enumerate(view.hands) if seat != view.seat]
    return math.factorial(sum(sizes)) // math.prod(map(math.factorial, sizes))


def is_within_reach(view: EscobaView) -> bool:
    orders = math.prod(math.factorial(len(hand)) for hand in view.hands)
    return not view.stock and layouts(view) * orders <= _MOST_LINES


def solve(
    judge: Judge, deals: Deals, first: Plays, cancelled: Callable[[], bool]
) -> Verdict | None:
    """Where each first play leads with all the hands open, unless that is too much work."""
    rules = deals.rules
    ours, deals, levels = deals.turn % rules.sides, deals.after(first), []
    while deals.cards_to_play:
        if cancelled():
            raise Cancelled
        suits_matter = rules.primiera and len(deals.table) <= _MOST_SUITED
        plays = (
            every_play(rules.capture, deals.table, deals.cards_in_turn())
            if suits_matter
            else deals.plays()
        )
        if len(plays.row) > _MOST_POSITIONS:
            return None
        levels.append((deals.turn % rules.sides, plays, np.exp(deals.appeal(plays), dtype=float)))
        deals = deals.after(plays)
    points = deals.counted()
    verdicts = [judge.final(points, side) for side in range(rules.sides)]
    worth, chance, forecast = verdicts[ours]
    ending = np.arange(len(worth))
    hope: Floats = worth.astype(float)
    for side, plays, odds in reversed(levels):
        best = plays.best(verdicts[side].worth[ending] + _HOPE * hope * (side == ours))
        ending = ending[best]
        expected = np.bincount(plays.row, odds * hope) / np.bincount(plays.row, odds)
        hope = hope[best] if side == ours else expected
    hopeful = worth[ending] + _HOPE * (hope - worth[ending])
    return Verdict(hopeful, chance[ending], forecast[..., ending])
