"""Sets of cards as 40-bit numbers: ten bits for each suit, weakest first, and the trumps lowest."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np

from game.engine.cards import SUITS, Card
from game.kit.arrays import Floats, Ints
from game.kit.tricks.cards import ORDER, beats, points_of, swap_for

RANKS = len(ORDER)
TRUMPS = (1 << RANKS) - 1
_SHIFTS = np.arange(len(SUITS))[:, None] * RANKS
_RANK_SHIFTS = np.arange(RANKS, dtype=np.int16)[:, None]


@cache
def places(trumps: str) -> dict[Card, int]:
    """Returns the place of each card's bit, when these are the trumps."""
    suits = sorted(SUITS, key=lambda suit: suit != trumps)
    return {card: n for n, card in enumerate(Card(v, suit) for suit in suits for v in ORDER)}


def bits_of(cards: Iterable[Card | None], trumps: str = SUITS[0]) -> int:
    return sum(1 << places(trumps)[card] for card in set(cards) if card)


# Each of these is indexed by a card's place. The place after the last card stands for no card.
_CARDS = list(places(SUITS[0]))
NO_CARD = len(_CARDS)
BIT = np.array([*(1 << n for n in range(NO_CARD)), 0])
POINTS = np.array([*map(points_of, _CARDS), 0])
SUIT = np.array([*(TRUMPS << n // RANKS * RANKS for n in range(NO_CARD)), 0])
BEATEN_BY = np.array(
    [*(bits_of(c for c in _CARDS if beats(c, best, SUITS[0])) for best in _CARDS), BIT.sum()]
)
_SWAPS = (*map(swap_for, _CARDS), None)
SWAPS_WITH = np.array([_CARDS.index(low) if low else NO_CARD for low in _SWAPS])

# Each of these is indexed by the ten bits of one suit.
_SUIT_SETS = np.arange(TRUMPS + 1)
_SUIT_POINTS = POINTS[:RANKS] @ (_SUIT_SETS >> _RANK_SHIFTS & 1)
_ABOVE_ALL = np.array([TRUMPS & -(1 << each.bit_length()) for each in range(TRUMPS + 1)])


def members(sets: Ints) -> tuple[Ints, Ints]:
    """Returns the index of the set and the place of the card, for each card in some sets."""
    flags = np.unpackbits(sets.astype("<i8").view(np.uint8), bitorder="little")
    found = np.flatnonzero(flags.view(bool))
    return found >> 6, found & 63


def by_suit(sets: Ints) -> Ints:
    """Returns four rows of ten-bit sets, the trumps first."""
    return sets >> _SHIFTS & TRUMPS


def joined(suits: Ints) -> Ints:
    """Undoes `by_suit`."""
    whole: Ints = (suits << _SHIFTS).sum(axis=0)
    return whole


def points_in(sets: Ints) -> Ints:
    points: Ints = _SUIT_POINTS[by_suit(sets)].sum(axis=0)
    return points


def above(sets: Ints) -> Ints:
    """Returns the cards that are higher than all of their suit in a set."""
    return joined(_ABOVE_ALL[by_suit(sets)])


def trump_ranks(sets: Sequence[Ints]) -> Floats:
    """Returns ten rows for each set, which say whether it has each trump."""
    suits = (np.stack(sets) & TRUMPS).astype(np.int16)
    return (suits[:, None] >> _RANK_SHIFTS & 1).reshape(-1, len(sets[0])).astype(np.float32)


def plain_ranks(sets: Sequence[Ints]) -> Floats:
    """Returns ten rows for each set, which count its cards of each rank in the other suits."""
    suits = (np.stack(sets) >> _SHIFTS[1:, None] & TRUMPS).astype(np.int16)
    counts: Ints = (suits[:, :, None] >> _RANK_SHIFTS & 1).sum(axis=0, dtype=np.int16)
    return counts.reshape(-1, len(sets[0])).astype(np.float32)
