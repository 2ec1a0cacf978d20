"""Looks a few cards ahead in one guess at the hidden hands."""

import math

from game.engine.cards import Cards
from game.escoba.captures import CaptureRule, Play
from game.escoba.scoring import card_worths
from game.escoba.view import EscobaView


class Search:
    """Alpha-beta over captured worth, our side against all the others."""

    def __init__(self, view: EscobaView, seat: int) -> None:
        setup = view.setup
        self._view = view
        self._seat = seat
        self._rule = CaptureRule.of(setup)
        self._worths = card_worths(setup)
        self._last_round = view.stock == 0
        self._last_sweep = bool(setup["last_sweep"])
        # With several rivals, what one of them gains costs us only a share.
        rival = -1 / (setup.sides - 1)
        by_side = [1.0 if side == setup.side_of(seat) else rival for side in range(setup.sides)]
        self._signs = [by_side[setup.side_of(other)] for other in range(setup.players)]
        self._last_sign = 0.0 if view.last_taker is None else by_side[view.last_taker]
        self._hands: list[Cards] = []

    def value(self, play: Play, hands: list[Cards], depth: int) -> float:
        """What a play is worth to us once `depth` cards, itself included, have been played."""
        self._hands = hands
        table = self._view.table
        return self._after(self._seat, play, table, self._last_sign, depth, -math.inf, math.inf)

    def _after(
        self, seat: int, play: Play, table: Cards, last: float, depth: int, low: float, high: float
    ) -> float:
        card, taken = play
        hands, worths = self._hands, self._worths
        following = (seat + 1) % len(hands)
        deal_over = self._last_round and not hands[following]
        gain = 0.0
        if taken:
            last = self._signs[seat]
            table = tuple([other for other in table if other not in taken])
            escoba = not table and (self._last_sweep or not deal_over)
            gain = last * (worths[card] + sum([worths[other] for other in taken]) + escoba)
        else:
            table = (*table, card)
        if deal_over:
            return gain + last * sum([worths[other] for other in table])
        if depth == 1 or not hands[following]:
            return gain + self._signs[following] * self._prospect(table)
        hand = hands[seat]
        hands[seat] = tuple([other for other in hand if other != card])
        rest = self._best(following, table, last, depth - 1, low - gain, high - gain)
        hands[seat] = hand
        return gain + rest

    def _best(
        self, seat: int, table: Cards, last: float, depth: int, low: float, high: float
    ) -> float:
        ours = self._signs[seat] > 0
        for card in self._hands[seat]:
            for play in self._rule.plays(card, table):
                value = self._after(seat, play, table, last, depth, low, high)
                if ours:
                    low = max(low, value)
                else:
                    high = min(high, value)
                if low >= high:
                    return low if ours else high
        return low if ours else high

    def _prospect(self, table: Cards) -> float:
        """A guess at what the table offers the next player, whose cards are not searched."""
        total = sum([card.value for card in table])
        sweepable = 5 <= total <= 14 if self._rule.by_fifteen else 0 < total <= 10
        return 0.25 * sweepable + 0.2 * sum([self._worths[card] for card in table])
