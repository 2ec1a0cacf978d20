"""Guesses at the hidden hands, and at how each seat plays, from what it has played."""

from typing import NamedTuple

import numpy as np

from game.engine.events import Dealt
from game.escoba.captures import CaptureRule
from game.escoba.events import DealBegan, OpeningSwept, Played, TableLaid
from game.escoba.expert import bits, styles
from game.escoba.expert.bits import BIT, Floats, Ints, bits_of
from game.escoba.expert.moves import legal_plays
from game.escoba.view import EscobaView

_DEALS_REMEMBERED = 4
# How often anybody plays against their style, so that no hand is ever ruled out.
_LAPSES = 0.04
_FEWEST_TRIED, _MOST_TRIED = 128, 4096


class Guesses(NamedTuple):
    """A hand and a style for each seat, in columns drawn as often as they are likely."""

    hands: Ints
    styles: Ints

    def only(self, columns: Ints) -> "Guesses":
        return Guesses(self.hands[:, columns], self.styles[:, columns])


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


def guess(view: EscobaView, count: int, luck: np.random.Generator) -> Guesses:
    seen = _sightings(view)
    seats = np.array([sighting.seat for sighting in seen], np.int64)
    recent = np.array([sighting.holds_more for sighting in seen], np.bool_)
    chosen, by_card, shown = _odds(view, seen)
    tried = max(count, int(np.clip(count * (1 + recent.sum()), _FEWEST_TRIED, _MOST_TRIED)))
    unseen = np.flatnonzero(bits.members(np.array(unseen_by(view))))
    pack = luck.permuted(np.tile(unseen, (tried, 1)), axis=1).T
    hands = np.full((len(view.hands), tried), bits_of(view.hand))
    fits = np.ones((len(view.hands), tried, len(styles.STYLES)))
    for seat, hand in enumerate(view.hands):
        if seat == view.seat:
            continue
        cards, pack = pack[: len(hand)], pack[len(hand) :]
        hands[seat] = (1 << cards).sum(axis=0)
        past, now = (seats == seat) & ~recent, (seats == seat) & recent
        habits = styles.PRIOR * _likelihood(chosen[past], shown[past])
        hidden = sum(by_card[:, now][each] for each in cards)
        fits[seat] = habits / habits.sum() * _likelihood(chosen[now], shown[now] + hidden)
    weights = np.cumsum(fits.sum(axis=2).prod(axis=0))
    drawn = np.searchsorted(weights, (np.arange(count) + luck.random()) * weights[-1] / count)
    drawn = luck.permutation(np.minimum(drawn, tried - 1))
    steps = np.cumsum(fits[:, drawn], axis=2)
    style = (steps < steps[..., -1:] * luck.random((len(hands), count, 1))).sum(axis=2)
    style[view.seat] = styles.CAREFUL
    return Guesses(hands[:, drawn], style)


def _likelihood(chosen: Floats, offered: Floats) -> Floats:
    """Of a run of choices, in each style."""
    each = (1 - _LAPSES) * np.minimum(chosen / offered, 1) + _LAPSES / 2
    product: Floats = each.prod(axis=-2)
    return product


def _odds(view: EscobaView, seen: list[Sighting]) -> tuple[Floats, Floats, Floats]:
    """By sighting and style, the odds of the play made, of each card, and of the cards shown."""
    by_card = np.zeros((len(bits.CARDS), len(seen), len(styles.STYLES)))
    if not seen:
        return by_card[0], by_card, by_card[0]
    rule = CaptureRule.of(view.setup)
    _, table, unplayed, card, taken, shown, holds_more = np.array(seen, np.int64).T
    sighting, place = np.nonzero(bits.members(shown | unseen_by(view) * holds_more))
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
