"""Guesses at the hidden hands, and at how each seat plays, from what it has played."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.engine.events import Dealt
from game.games.escoba.bots.expert import bits, styles
from game.games.escoba.bots.expert.bits import BIT, Floats, Ints, bits_of
from game.games.escoba.bots.expert.moves import legal_plays
from game.games.escoba.captures import CaptureRule
from game.games.escoba.events import DealBegan, OpeningSwept, Played, TableLaid
from game.games.escoba.view import EscobaView

_DEALS_REMEMBERED = 4
# How often anybody plays against their style, so that no hand is ever ruled out.
_LAPSES = 0.04
# How often everybody else at a table has the same style.
_ALIKE = 0.3
_FEWEST_TRIED = 128
# The least that a card is favoured, as a share of the one that best suits a seat.
_LEAST_FAVOUR = 0.02


class Guesses(NamedTuple):
    """A hand and a style for each seat, in columns drawn as often as they are likely."""

    hands: Ints
    styles: Ints
    # As in `Deals`.
    lacks: Ints

    def only(self, columns: Ints) -> "Guesses":
        return Guesses(*(each[:, columns] for each in self))

    def habits(self) -> Floats:
        """The chance of each style, by seat."""
        chances: Floats = (self.styles[:, None] == np.arange(len(styles.STYLES))[:, None]).mean(2)
        return chances


Guesser = Callable[[EscobaView, int, np.random.Generator], Guesses]


class Sighting(NamedTuple):
    seat: int
    table: int
    unplayed: int
    card: int
    taken: int
    # The cards that the seat held then and has played since, this one too.
    shown: int
    # Whether it also held the cards that it holds now.
    holds_more: bool


def unseen_by(view: EscobaView) -> int:
    return bits.WHOLE_DECK ^ sum(map(bits_of, (view.hand, view.table, *view.piles)))


def guess(view: EscobaView, count: int, rng: np.random.Generator) -> Guesses:
    seen, rule = _sightings(view), CaptureRule.of(view.setup)
    columns = np.array(seen, np.int64).reshape(-1, len(Sighting._fields)).T
    seats, *_, holds_more = columns
    chosen, by_card, shown = _odds(rule, columns, unseen_by(view))
    # The more plays a hand must fit, the fewer deals will.
    plays = int(np.bincount(seats[holds_more == 1]).max(initial=0))
    tried = max(_FEWEST_TRIED, count * (1 + plays))
    pack = _Pack(unseen_by(view), tried, rng)
    hands = np.full((len(view.hands), tried), bits_of(view.hand))
    fits = np.ones((len(view.hands), len(styles.STYLES), tried))
    pasts = np.ones((len(view.hands), len(styles.STYLES)))
    for seat, past in enumerate((seats == np.arange(len(pasts))[:, None]) & (holds_more == 0)):
        pasts[seat] = _likelihood(chosen[past], shown[past])
    by_seat = _habits(pasts)
    # Those who have yet to play in this round take what the others leave.
    for seat in view.setup.round_from(view.leader):
        if seat == view.seat:
            continue
        habits, now = by_seat[seat], (seats == seat) & (holds_more == 1)
        odds = by_card[:, now]
        alone = _likelihood(chosen[now], shown[now] + odds) @ habits
        cards = pack.deal(len(view.hands[seat]), alone)
        hands[seat] = (1 << cards).sum(axis=0)
        fits[seat] = habits[:, None]
        if now.any():
            fits[seat] *= _likelihood(chosen[now], shown[now] + odds[cards].sum(axis=0)).T
    weights = np.cumsum(fits.sum(axis=1).prod(axis=0) * pack.weights)
    drawn = np.searchsorted(weights, (np.arange(count) + rng.random()) * weights[-1] / count)
    drawn = rng.permutation(np.minimum(drawn, tried - 1))
    steps = np.cumsum(fits[..., drawn], axis=1)
    style = (steps < steps[:, -1:] * rng.random((len(hands), 1, count))).sum(axis=1)
    style[view.seat] = styles.CAREFUL
    return Guesses(hands[:, drawn], style, _lacks(rule, columns, style))


class _Pack:
    """Deals the unseen cards many times over, each seat getting more of those that suit it.

    A fair deal would hardly ever fit the plays of five seats at once. `weights` undoes the favour.
    """

    def __init__(self, unseen: int, tried: int, rng: np.random.Generator) -> None:
        self._places = np.flatnonzero(bits.members(np.array(unseen)))
        self._left = np.ones((len(self._places), tried), np.float32)
        self._rng = rng
        self.weights = np.ones(tried)

    def deal(self, count: int, favour: Floats) -> Ints:
        """A row of places in the deck for each card of a hand."""
        cards, tried = self._left.shape
        favour = favour[self._places] / favour[self._places].max(initial=1e-300)
        favour = np.maximum(favour, _LEAST_FAVOUR).astype(np.float32)
        picks = np.empty((count, tried), np.int64)
        for pick in picks:
            steps = self._left * favour[:, None]
            for row in range(1, cards):  # Several times faster than cumsum down columns.
                steps[row] += steps[row - 1]
            mark = steps[-1] * (1 - self._rng.random(tried, np.float32))
            pick[:] = (steps < mark).sum(axis=0, dtype=np.uint8)
            self._left[pick, np.arange(tried)] = 0
            self.weights *= steps[-1] / favour[pick]
        return self._places[picks]


def _lacks(rule: CaptureRule, sightings: Ints, style: Ints) -> Ints:
    seats, table, _, card, taken, _, holds_more = sightings
    lacks, every_style = np.zeros_like(style), np.arange(len(styles.STYLES))
    for row in np.flatnonzero(holds_more):
        at, seat = np.full_like(every_style, row), seats[row]
        by_style = styles.ruled_out(rule, table[at], card[at], taken[at], every_style)
        lacks[seat] |= by_style[style[seat]]
    return lacks


def _habits(likelihoods: Floats) -> Floats:
    """The chance of each style by seat, given its plays and that a table often plays alike."""
    evidence = likelihoods / (likelihoods @ styles.PRIOR)[:, None]
    alike = _ALIKE * evidence.prod(axis=0)
    chances: Floats = styles.PRIOR * (alike + (1 - _ALIKE) * evidence)
    chances /= chances.sum(axis=1, keepdims=True)
    return chances


def _likelihood(chosen: Floats, offered: Floats) -> Floats:
    """Of a run of choices, in each style."""
    each = (1 - _LAPSES) * np.minimum(chosen / offered, 1) + _LAPSES / 2
    product: Floats = each.prod(axis=-2)
    return product


def _odds(rule: CaptureRule, sightings: Ints, unseen: int) -> tuple[Floats, Floats, Floats]:
    """By sighting and style, the odds of the play made, of each card, and of the cards shown."""
    _, table, unplayed, card, taken, shown, holds_more = sightings
    by_card = np.zeros((len(bits.CARDS), len(table), len(styles.STYLES)))
    if not len(table):
        return by_card[0], by_card, by_card[0]
    sighting, place = np.nonzero(bits.members(shown | unseen * holds_more))
    plays = legal_plays(rule, table[sighting], 1 << place[:, None])
    at = sighting[plays.row]
    appeal = styles.appeal(rule, table[at], unplayed[at], plays.card, plays.taken)
    by_card[place, sighting] = np.add.reduceat(np.exp(appeal.T, dtype=float), plays.starts())
    chosen = np.exp(styles.appeal(rule, table, unplayed, card, taken).T, dtype=float)
    return chosen, by_card, np.einsum("csk,sc->sk", by_card, bits.members(shown))


def _sightings(view: EscobaView) -> list[Sighting]:
    """The other seats' plays in the last few deals."""
    starts = [place for place, event in enumerate(view.history) if type(event) is DealBegan]
    rounds: list[list[tuple[int, int, int, int, int]]] = [[]]
    table = unplayed = 0
    for event in view.history[starts[-_DEALS_REMEMBERED:][0] :] if starts else ():
        if type(event) is Played:
            card, taken = BIT[event.card], bits_of(event.taken)
            if event.seat != view.seat:
                rounds[-1].append((event.seat, table, unplayed, card, taken))
            table, unplayed = table ^ (taken or card), unplayed ^ card
        elif type(event) is Dealt and rounds[-1]:
            rounds.append([])
        elif type(event) is TableLaid:
            table = bits_of(event.cards)
            unplayed = bits.WHOLE_DECK ^ table
        elif type(event) is OpeningSwept:
            table = 0
    seen = []
    for plays in rounds:
        shown = [0] * len(view.hands)
        for seat, table, unplayed, card, taken in reversed(plays):
            shown[seat] |= card
            holds_more = plays is rounds[-1] and bool(view.hands[seat])
            if holds_more or shown[seat] != card:  # A last card shows no choice.
                seen.append(Sighting(seat, table, unplayed, card, taken, shown[seat], holds_more))
    return seen
