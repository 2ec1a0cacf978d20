"""Samples the hidden hands and each seat's style, weighted by how well they explain its plays."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.engine.events import Dealt
from game.games.escoba.bots.expert import bits, styles
from game.games.escoba.bots.expert.bits import BIT, bits_of
from game.games.escoba.bots.expert.moves import legal_plays
from game.games.escoba.captures import CaptureRule
from game.games.escoba.events import DealBegan, OpeningSwept, Played, TableLaid
from game.games.escoba.view import EscobaView
from game.kit.arrays import Floats, Ints

_DEALS_REMEMBERED = 4
# How often anybody plays against their style, so that no hand is ever ruled out.
_MISTAKE_RATE = 0.04
# The prior chance that all the other players have the same style.
_SAME_STYLE_PRIOR = 0.3
_FEWEST_PROPOSALS = 128
# The floor on a card's proposal weight, as a share of the highest weight for that seat.
_LEAST_BIAS = 0.02


class Samples(NamedTuple):
    """A hand and a style for each seat. Each column is one equally weighted sample."""

    hands: Ints
    styles: Ints
    # The cards that each seat's plays in this round suggest it does not hold.
    lacks: Ints

    def only(self, columns: Ints) -> "Samples":
        return Samples(*(each[:, columns] for each in self))

    def style_chances(self) -> Floats:
        """Returns the chance of each style, by seat."""
        chances: Floats = (self.styles[:, None] == np.arange(len(styles.STYLES))[:, None]).mean(2)
        return chances


Sampler = Callable[[EscobaView, int, np.random.Generator], Samples]


class Observation(NamedTuple):
    """One play by another seat, with the position in which it was made."""

    seat: int
    table: int
    unplayed: int
    card: int
    taken: int
    # The cards that the seat held then and has played since, including this one.
    shown: int
    # True if the seat also held then the hidden cards that it holds now.
    holds_more: bool


def unseen_by(view: EscobaView) -> int:
    return bits.WHOLE_DECK ^ sum(map(bits_of, (view.hand, view.table, *view.piles)))


def sample(view: EscobaView, count: int, rng: np.random.Generator) -> Samples:
    """Draws `count` samples by importance sampling followed by systematic resampling."""
    seen, rule = _observations(view), CaptureRule.of(view.setup)
    columns = np.array(seen, np.int64).reshape(-1, len(Observation._fields)).T
    seats, *_, holds_more = columns
    chosen, by_card, shown = _odds(rule, columns, unseen_by(view))
    # The more plays a hand must explain, the fewer proposals fit it, so make more of them.
    plays = int(np.bincount(seats[holds_more == 1]).max(initial=0))
    proposals = max(_FEWEST_PROPOSALS, count * (1 + plays))
    dealer = _BiasedDealer(unseen_by(view), proposals, rng)
    hands = np.full((len(view.hands), proposals), bits_of(view.hand))
    fits = np.ones((len(view.hands), len(styles.STYLES), proposals))
    pasts = np.ones((len(view.hands), len(styles.STYLES)))
    for seat, past in enumerate((seats == np.arange(len(pasts))[:, None]) & (holds_more == 0)):
        pasts[seat] = _likelihood(chosen[past], shown[past])
    by_seat = _style_posterior(pasts)
    # Seats are dealt in playing order, so those yet to play in this round get what is left.
    for seat in view.setup.round_from(view.leader):
        if seat == view.seat:
            continue
        style_chances, now = by_seat[seat], (seats == seat) & (holds_more == 1)
        odds = by_card[:, now]
        alone = _likelihood(chosen[now], shown[now] + odds) @ style_chances
        cards = dealer.deal(len(view.hands[seat]), alone)
        hands[seat] = (1 << cards).sum(axis=0)
        fits[seat] = style_chances[:, None]
        if now.any():
            fits[seat] *= _likelihood(chosen[now], shown[now] + odds[cards].sum(axis=0)).T
    weights = np.cumsum(fits.sum(axis=1).prod(axis=0) * dealer.weights)
    drawn = np.searchsorted(weights, (np.arange(count) + rng.random()) * weights[-1] / count)
    drawn = rng.permutation(np.minimum(drawn, proposals - 1))
    steps = np.cumsum(fits[..., drawn], axis=1)
    style = (steps < steps[:, -1:] * rng.random((len(hands), 1, count))).sum(axis=1)
    style[view.seat] = styles.CAREFUL
    return Samples(hands[:, drawn], style, _lacks(rule, columns, style))


class _BiasedDealer:
    """Deals the unseen cards many times, biased towards the cards that fit each seat's plays.

    A uniform deal would hardly ever fit five seats' plays at once. `weights` corrects the bias.
    """

    def __init__(self, unseen: int, proposals: int, rng: np.random.Generator) -> None:
        self._places = np.flatnonzero(bits.members(np.array(unseen)))
        self._left = np.ones((len(self._places), proposals), np.float32)
        self._rng = rng
        self.weights = np.ones(proposals)

    def deal(self, count: int, bias: Floats) -> Ints:
        """Deals one hand in every sample. Returns a row of deck indices for each of its cards."""
        cards, proposals = self._left.shape
        bias = bias[self._places] / bias[self._places].max(initial=1e-300)
        bias = np.maximum(bias, _LEAST_BIAS).astype(np.float32)
        picks = np.empty((count, proposals), np.int64)
        for pick in picks:
            steps = self._left * bias[:, None]
            # This loop is several times faster than cumsum down columns.
            for row in range(1, cards):
                steps[row] += steps[row - 1]
            mark = steps[-1] * (1 - self._rng.random(proposals, np.float32))
            pick[:] = (steps < mark).sum(axis=0, dtype=np.uint8)
            self._left[pick, np.arange(proposals)] = 0
            self.weights *= steps[-1] / bias[pick]
        return self._places[picks]


def _lacks(rule: CaptureRule, observations: Ints, style: Ints) -> Ints:
    seats, table, _, card, taken, _, holds_more = observations
    lacks, every_style = np.zeros_like(style), np.arange(len(styles.STYLES))
    for row in np.flatnonzero(holds_more):
        at, seat = np.full_like(every_style, row), seats[row]
        by_style = styles.ruled_out(rule, table[at], card[at], taken[at], every_style)
        lacks[seat] |= by_style[style[seat]]
    return lacks


def _style_posterior(likelihoods: Floats) -> Floats:
    """Returns each seat's posterior over styles, allowing that a table often plays alike."""
    evidence = likelihoods / (likelihoods @ styles.PRIOR)[:, None]
    alike = _SAME_STYLE_PRIOR * evidence.prod(axis=0)
    chances: Floats = styles.PRIOR * (alike + (1 - _SAME_STYLE_PRIOR) * evidence)
    chances /= chances.sum(axis=1, keepdims=True)
    return chances


def _likelihood(chosen: Floats, offered: Floats) -> Floats:
    """Returns the likelihood of a series of choices, in each style."""
    each = (1 - _MISTAKE_RATE) * np.minimum(chosen / offered, 1) + _MISTAKE_RATE / 2
    product: Floats = each.prod(axis=-2)
    return product


def _odds(rule: CaptureRule, observations: Ints, unseen: int) -> tuple[Floats, Floats, Floats]:
    """Returns the odds of the play made, of each card's plays, and of the shown cards' plays.

    Each is by observation and style.
    """
    _, table, unplayed, card, taken, shown, holds_more = observations
    by_card = np.zeros((len(bits.CARDS), len(table), len(styles.STYLES)))
    if not len(table):
        return by_card[0], by_card, by_card[0]
    observation, place = np.nonzero(bits.members(shown | unseen * holds_more))
    plays = legal_plays(rule, table[observation], 1 << place[:, None])
    at = observation[plays.row]
    logits = styles.logits(rule, table[at], unplayed[at], plays.card, plays.taken)
    by_card[place, observation] = np.add.reduceat(np.exp(logits.T, dtype=float), plays.starts())
    chosen = np.exp(styles.logits(rule, table, unplayed, card, taken).T, dtype=float)
    return chosen, by_card, np.einsum("csk,sc->sk", by_card, bits.members(shown))


def _observations(view: EscobaView) -> list[Observation]:
    """Returns the other seats' plays in the last few deals."""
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
            # A hand's last card was no choice, so it is no evidence.
            if holds_more or shown[seat] != card:
                seen.append(
                    Observation(seat, table, unplayed, card, taken, shown[seat], holds_more)
                )
    return seen
