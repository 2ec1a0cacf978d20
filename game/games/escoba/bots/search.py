"""The alpha-beta search that `normal` runs on each sample of the hidden hands."""

import math
from collections import defaultdict
from functools import lru_cache

from game.games.escoba.bots.expert.bits import ACES, BIT, OROS, bits_of, tallies
from game.games.escoba.captures import ACE, FIFTEEN, CaptureRule, Play
from game.games.escoba.scoring import point_sign
from game.games.escoba.view import EscobaView
from game.games.escoba.worths import card_worths

# The result of a play: the worth captured; the cards left on the table, their sum and their worth;
# and whether it swept the table (on the deal's last card, a sweep may not score).
_Result = tuple[float, int, int, float, bool]


class Search:
    """Maximises the worth that our side captures, against all the others. Cards are bit sets."""

    def __init__(self, view: EscobaView, seat: int, plays: list[Play], depth: int) -> None:
        """`depth` is the number of cards to play ahead, including this seat's."""
        setup, worths = view.setup, card_worths(view)
        self._escoba = float(point_sign(setup))
        rule = CaptureRule.of(setup)
        self._by_fifteen, self._single_first = rule.by_fifteen, rule.single_first
        self._ace_takes_all, self._unwanted = rule.ace_takes_all, rule.unwanted
        sweepable = range(5, FIFTEEN) if self._by_fifteen else range(1, 11)
        # At the search's horizon, the next player's expected escobas, by the table's sum.
        self._threats = defaultdict(float, dict.fromkeys(sweepable, 0.25 * self._escoba))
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
        # A cache of `_plays`, by card and table.
        self._results: dict[int, dict[int, list[_Result]]] = {bit: {} for bit in self._worths}
        self._first: list[tuple[int, _Result]] = []
        for card, taken in plays:
            won = (card, *taken) if taken else ()
            left = [each for each in (*view.table, card) if each not in won]
            total, worth = sum(each.value for each in left), sum(map(worths.__getitem__, left))
            sweeps = not left and not view.takes_all(card)
            result = sum(map(worths.__getitem__, won)), bits_of(left), total, worth, sweeps
            self._first.append((BIT[card], result))

    def values(self, hands: list[int]) -> list[float]:
        """Returns the value of each play to our side, given every seat's hand."""
        hand, values = hands[self._seats[0]], []
        self._hands = hands
        for card, result in self._first:
            hands[self._seats[0]] = hand ^ card
            values.append(self._after(1, result, self._last_sign, -math.inf, math.inf))
        return values

    def _after(self, turn: int, result: _Result, last: float, alpha: float, beta: float) -> float:
        """Returns the value of the play that led to this turn, plus the best continuation."""
        gain, table, total, worth, sweeps = result
        if gain:
            last = self._signs[turn - 1]
            if sweeps and turn != self._no_escoba_at:
                gain += self._escoba
            gain *= last
        sign = self._signs[turn]
        if turn == self._depth:
            if self._ends_deal:
                return gain + last * worth
            return gain + sign * (self._threats[total] + 0.2 * worth)
        hands, seat, ours = self._hands, self._seats[turn], sign > 0.0
        alpha, beta = alpha - gain, beta - gain
        hand = untried = hands[seat]
        results, following = self._results, turn + 1
        while untried and alpha < beta:
            card = untried & -untried
            untried ^= card
            hands[seat] = hand ^ card
            for reply in results[card].get(table) or self._plays(card, result):
                value = self._after(following, reply, last, alpha, beta)
                if ours:
                    alpha = value if value > alpha else alpha
                elif value < beta:
                    beta = value
        hands[seat] = hand
        return gain + (alpha if ours else beta)

    def _plays(self, card: int, before: _Result) -> list[_Result]:
        _, table, total, worth, _ = before
        value, worths, results = (card.bit_length() + 3) // 4, self._worths, []
        wanted = FIFTEEN - value if self._by_fifteen else value
        equal = table & 15 << 4 * (value - 1) if self._single_first else 0
        # Higher cards cannot be part of the sum, and would only crowd the cache.
        for values in _captures(wanted, tallies(equal or table & (1 << 4 * wanted) - 1)):
            left, taken = table, 0.0
            for of_value in values:
                cards = left & of_value
                if self._unwanted:
                    cards = cards & ~OROS or cards
                # The lowest bit is the oro, unless it was masked out above.
                left ^= cards & -cards
                taken += worths[cards & -cards]
            results.append((worths[card] + taken, left, total - wanted, worth - taken, not left))
        if self._ace_takes_all and value == ACE and table and not table & ACES:
            results = [(worths[card] + worth, 0, 0, 0.0, False)]
        results = results or [(0.0, table | card, total + value, worth + worths[card], False)]
        self._results[card][table] = results
        return results


@lru_cache(maxsize=16_000)
def _captures(wanted: int, tally: int) -> tuple[tuple[int, ...], ...]:
    """Returns the ways to make a sum from a tally of values, as a value's mask for each card."""
    if not wanted:
        return ((),)
    value = (tally.bit_length() + 3) // 4
    if not value:
        return ()
    shift = 4 * (value - 1)
    rests = _captures(wanted - value, tally - (1 << shift)) if value <= wanted else ()
    without = _captures(wanted, tally & ~(15 << shift))
    return (*[(15 << shift, *rest) for rest in rests], *without) if rests else without
