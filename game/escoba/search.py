"""Looks a few cards ahead in one guess at the hidden hands."""

import math
from functools import lru_cache

from game.escoba.captures import FIFTEEN, CaptureRule, Play
from game.escoba.expert.bits import BIT, bits_of, tallies
from game.escoba.scoring import card_worths
from game.escoba.view import EscobaView

# The worth that a play wins; and the table that it leaves, with its sum and its worth.
_Result = tuple[float, int, int, float]


class Search:
    """Alpha-beta over captured worth, our side against all the others. Cards are bit sets."""

    def __init__(self, view: EscobaView, seat: int, plays: list[Play], depth: int) -> None:
        """`depth` cards are played, this seat's included."""
        setup, worths = view.setup, card_worths(view.setup)
        self._rule = CaptureRule.of(setup)
        self._sweepable = range(5, FIFTEEN) if self._rule.by_fifteen else range(1, 11)
        self._worths = {BIT[card]: worth for card, worth in worths.items()}
        # With several rivals, what one of them gains costs us only a share.
        rival = -1 / (setup.sides - 1)
        by_side = [1.0 if side == setup.side_of(seat) else rival for side in range(setup.sides)]
        self._seats = [(seat + turn) % setup.players for turn in range(depth + 1)]
        self._signs = [by_side[setup.side_of(each)] for each in self._seats]
        self._last_sign = 0.0 if view.last_taker is None else by_side[view.last_taker]
        self._depth = depth
        self._ends_deal = depth == view.cards_to_play
        self._no_escoba_at = depth if self._ends_deal and not setup["last_sweep"] else -1
        self._hands: list[int] = []
        self._results: dict[int, list[_Result]] = {}
        self._first: list[tuple[int, _Result]] = []
        for card, taken in plays:
            won = (card, *taken) if taken else ()
            left = [each for each in (*view.table, card) if each not in won]
            total, worth = sum(each.value for each in left), sum(map(worths.__getitem__, left))
            result = sum(map(worths.__getitem__, won)), bits_of(left), total, worth
            self._first.append((BIT[card], result))

    def values(self, hands: list[int]) -> list[float]:
        """What each play is worth to us against these hands."""
        hand, values = hands[self._seats[0]], []
        self._hands = hands
        for card, result in self._first:
            hands[self._seats[0]] = hand ^ card
            values.append(self._after(1, result, self._last_sign, -math.inf, math.inf))
        return values

    def _after(self, turn: int, result: _Result, last: float, low: float, high: float) -> float:
        """The value of the play before this turn, with the best that can follow it."""
        gain, table, total, worth = result
        if gain:
            last = self._signs[turn - 1]
            gain = last * (gain + (not table and turn != self._no_escoba_at))
        sign = self._signs[turn]
        if turn == self._depth:
            if self._ends_deal:
                return gain + last * worth
            # A guess at what the table offers the next player, whose cards are not searched.
            return gain + sign * (0.25 * (total in self._sweepable) + 0.2 * worth)
        hands, seat = self._hands, self._seats[turn]
        low, high = low - gain, high - gain
        hand = untried = hands[seat]
        while untried and low < high:
            card = untried & -untried
            untried ^= card
            hands[seat] = hand ^ card
            for reply in self._results.get(card << 40 | table) or self._plays(card, result):
                value = self._after(turn + 1, reply, last, low, high)
                if sign > 0:
                    low = value if value > low else low
                elif value < high:
                    high = value
        hands[seat] = hand
        return gain + (low if sign > 0 else high)

    def _plays(self, card: int, before: _Result) -> list[_Result]:
        _, table, total, worth = before
        value, worths, results = (card.bit_length() + 3) // 4, self._worths, []
        wanted = FIFTEEN - value if self._rule.by_fifteen else value
        equal = table & 15 << 4 * (value - 1) if self._rule.single_first else 0
        # Higher cards cannot be part of the sum, and would only crowd the cache.
        for values in _captures(wanted, tallies(equal or table & (1 << 4 * wanted) - 1)):
            left, taken = table, 0.0
            for of_value in values:
                cards = left & of_value
                left ^= cards & -cards  # The oro first.
                taken += worths[cards & -cards]
            results.append((worths[card] + taken, left, total - wanted, worth - taken))
        results = results or [(0.0, table | card, total + value, worth + worths[card])]
        self._results[card << 40 | table] = results
        return results


@lru_cache(maxsize=16_000)
def _captures(wanted: int, tally: int) -> tuple[tuple[int, ...], ...]:
    """The ways to make a sum from a tally of values: for each card, the bits of its value."""
    if not wanted:
        return ((),)
    value = (tally.bit_length() + 3) // 4
    if not value:
        return ()
    shift = 4 * (value - 1)
    rests = _captures(wanted - value, tally - (1 << shift)) if value <= wanted else ()
    without = _captures(wanted, tally & ~(15 << shift))
    return (*[(15 << shift, *rest) for rest in rests], *without) if rests else without
