"""Sets of cards as 40-bit numbers: four bits for each value, with the oro lowest."""

from collections.abc import Iterable
from functools import cache
from typing import TypeVar

import numpy as np

from game.engine.cards import DECK, SEVEN_OF_OROS, SUITS, Card, Cards
from game.games.escoba.scoring import REY_OF_OROS
from game.kit.arrays import Ints

Sets = TypeVar("Sets", int, Ints)

CARDS: Cards = tuple(sorted(DECK, key=lambda card: (card.value, SUITS.index(card.suit))))
BIT = {card: 1 << place for place, card in enumerate(CARDS)}
VALUES = 10
WHOLE_DECK = (1 << len(CARDS)) - 1
LOW_BITS = OROS = 0x1111111111
HIGH_BITS = 0x8888888888
ACES, SIXES, SEVENS = 0xF, 0xF << 20, 0xF << 24
BEST_SEVEN, BEST_REY = BIT[SEVEN_OF_OROS], BIT[REY_OF_OROS]


def bits_of(cards: Iterable[Card | None]) -> int:
    return sum(BIT[card] for card in cards if card is not None)


def cards_of(bits: int) -> Cards:
    cards = []
    while bits:
        cards.append(CARDS[(bits & -bits).bit_length() - 1])
        bits &= bits - 1
    return tuple(cards)


def size(sets: Ints) -> Ints:
    sizes: Ints = np.bitwise_count(sets)
    return sizes


def rank(cards: Ints) -> Ints:
    """Returns the value minus one of each card. Each set must hold exactly one card."""
    return size(cards - 1) >> 2


def one_by_one(sets: Ints, each: int) -> Ints:
    """Splits sets of `each` cards into single cards, with a row for each set."""
    cards = np.empty((len(sets), each), np.int64)
    for place in range(each):
        cards[:, place] = sets & -sets
        sets = sets & (sets - 1)
    return cards


def tallies(sets: Sets) -> Sets:
    """Replaces each value's four bits with the number of them that are set."""
    pairs = sets - ((sets >> 1) & 0x5555555555)
    return (pairs & 0x3333333333) + ((pairs >> 2) & 0x3333333333)


def first_of_each_value(sets: Ints) -> Ints:
    """Keeps only the lowest card of each value, which is the oro if it is there."""
    return sets & ~((sets | HIGH_BITS) - LOW_BITS)


def by_value(sets: Ints) -> Ints:
    """Returns the four bits of each value, with a row for each value."""
    octets = np.ascontiguousarray(sets, "<i8").view(np.uint8).reshape(-1, 8).T[: VALUES // 2].copy()
    nibbles = np.empty((VALUES, len(sets)), np.uint8)
    nibbles[0::2], nibbles[1::2] = octets & 15, octets >> 4
    return nibbles


@cache
def places() -> Ints:
    return np.arange(len(CARDS))


def members(sets: Ints) -> Ints:
    """Returns a 0 or 1 for each card of the deck, along a new last axis."""
    return (sets[..., None] >> places()) & 1
