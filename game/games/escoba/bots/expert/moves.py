"""The legal plays of many positions at once, from look-up tables built on first use."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.games.escoba.bots.expert import bits
from game.games.escoba.bots.expert.bits import HIGH_BITS, LOW_BITS, VALUES
from game.games.escoba.captures import FIFTEEN, CaptureRule
from game.kit.arrays import Floats, Ints

# No capture adds up to more than 14, so more cards of a value than these change nothing.
_USEFUL = tuple(min(4, (FIFTEEN - 1) // value) for value in range(1, VALUES + 1))
_CHUNK_BITS = 12


class Plays(NamedTuple):
    """Candidate plays, ordered by the row of the position that each belongs to."""

    row: Ints
    card: Ints
    taken: Ints

    def only(self, chosen: Ints) -> "Plays":
        return Plays(self.row[chosen], self.card[chosen], self.taken[chosen])

    def starts(self) -> Ints:
        """Returns the index of each row's first play."""
        return np.searchsorted(self.row, np.arange(self.row[-1] + 1))

    def best(self, scores: Floats) -> Ints:
        """Returns the index of each row's highest score."""
        starts = self.starts()
        tops = np.flatnonzero(scores == np.maximum.reduceat(scores, starts)[self.row])
        return tops[np.searchsorted(tops, starts)]


class TableSummary(NamedTuple):
    """The facts about each table that decide what can be captured from it."""

    # A bit for each value that is on the table.
    values: Ints
    total: Ints
    # Bit n is set if some of the table's cards add up to n. Bit 0 is always set.
    sums: Ints


def summarise(tables: Ints) -> TableSummary:
    chunks, sums = _summary_tables()
    packed = chunks[0][tables & 0xFFF]
    for index in range(1, len(chunks)):
        packed += chunks[index][(tables >> _CHUNK_BITS * index) & 0xFFF]
    return TableSummary(packed & 0x3FF, (packed >> 10) & 0xFF, sums[packed >> 18])


def wanted(rule: CaptureRule, ranks: Ints) -> Ints:
    """Returns the sum that a card of each rank captures."""
    return FIFTEEN - 1 - ranks if rule.by_fifteen else ranks + 1


def legal_plays(rule: CaptureRule, tables: Ints, cards: Ints) -> Plays:
    """Returns the plays for each table and row of cards, with one choice of suits per capture.

    Among table cards of one value it takes the oro first, or last where captures are unwanted.
    """
    first, lengths, patterns = _capture_tables(rule)
    seen, ranks = summarise(tables), bits.rank(cards)
    captures = ((seen.sums[:, None] >> wanted(rule, ranks)) & 1).ravel()
    keys = (seen.values[:, None] * VALUES + ranks).ravel() * captures
    counts = lengths[keys]
    owner = np.repeat(np.arange(len(keys)), counts)
    needs = patterns[np.arange(len(owner)) + (first[keys] + counts - np.cumsum(counts))[owner]]
    rows = owner // cards.shape[1]
    spare = (bits.tallies(tables) | HIGH_BITS)[rows] - needs
    fits = np.flatnonzero(spare & HIGH_BITS == HIGH_BITS)
    rows, needs = rows[fits], needs[fits]
    left = tables[rows]
    while needs.any():
        asked = (needs | needs >> 1 | needs >> 2) & LOW_BITS
        offered = (
            left & ~((left >> 1 | left >> 2 | left >> 3) & LOW_BITS) if rule.unwanted else left
        )
        left = left ^ (bits.first_of_each_value(offered) & asked * 15)
        needs = needs - asked
    played = cards.ravel()[owner[fits]]
    if rule.ace_takes_all:
        left = left * ~ace_on_no_ace(played, tables[rows])
    return Plays(rows, played, tables[rows] ^ left)


def ace_on_no_ace(cards: Ints, tables: Ints) -> NDArray[np.bool_]:
    meets: NDArray[np.bool_] = (cards & bits.ACES != 0) & (tables & bits.ACES == 0)
    return meets


def sweeps(rule: CaptureRule, tables: Ints, cards: Ints, taken: Ints) -> NDArray[np.bool_]:
    """Returns which plays make an escoba, ignoring the rule about the deal's last card."""
    clears: NDArray[np.bool_] = (taken == tables) & (taken != 0)
    return clears & ~ace_on_no_ace(cards, tables) if rule.ace_takes_all else clears


def every_play(rule: CaptureRule, tables: Ints, cards: Ints) -> Plays:
    """Like `legal_plays`, but with every choice of suits. It is much slower."""
    known: dict[tuple[int, int], list[int]] = {}
    found = []
    for row, (table, hand) in enumerate(zip(tables.tolist(), cards.tolist(), strict=True)):
        for card in hand:
            if (table, card) not in known:
                plays = rule.plays(bits.cards_of(card)[0], bits.cards_of(table))
                known[table, card] = [bits.bits_of(play.taken) for play in plays]
            found += [(row, card, taken) for taken in known[table, card]]
    return Plays(*np.array(found, np.int64).T)


@cache
def _summary_tables() -> tuple[Ints, Ints]:
    """Builds the look-up tables for `summarise`.

    The first has the packed summary of each twelve bits of a table; these add up. The second has
    the reachable sums, indexed by the high bits of that total.
    """
    chunks = np.zeros((4, 1 << _CHUNK_BITS), np.int64)
    sums = np.ones(1, np.int64)
    for rank, useful in enumerate(_USEFUL):
        chunk, place = divmod(4 * rank, _CHUNK_BITS)
        held = bits.size((np.arange(1 << _CHUNK_BITS) >> place) & 15).astype(np.int64)
        index = np.minimum(held, useful) * len(sums)
        chunks[chunk] += (held > 0) << rank | held * (rank + 1) << 10 | index << 18
        grown = [sums]
        for _ in range(useful):
            grown.append((grown[-1] | grown[-1] << rank + 1) & 0x7FFF)
        sums = np.concatenate(grown)
    return chunks, sums.astype(np.int16)


@cache
def _capture_tables(rule: CaptureRule) -> tuple[Ints, Ints, Ints]:
    """Builds the tallies that a card might capture, keyed by the table's values and its rank.

    Returns each key's first index, its count, and the tallies. Key 0 holds one empty tally, for
    laying a card.
    """
    present = np.arange(1 << VALUES)[:, None]
    keys, patterns = [np.zeros(1, np.int64)], [np.zeros(1, np.int64)]
    for rank, total in enumerate(wanted(rule, np.arange(VALUES)).tolist()):
        needs = np.array(list(_tallies_adding_to(total, VALUES)))
        values = summarise(needs).values
        possible = values & ~present == 0
        if rule.single_first:
            possible &= (present >> rank & 1 == 0) | (values == 1 << rank)
        tables, which = np.nonzero(possible)
        keys.append(tables * VALUES + rank)
        patterns.append(needs[which])
    key = np.concatenate(keys)
    lengths = np.bincount(key)
    order = np.argsort(key, kind="stable")
    return np.cumsum(lengths) - lengths, lengths, np.concatenate(patterns)[order]


def _tallies_adding_to(total: int, highest: int) -> Iterator[int]:
    """Yields every tally of values up to `highest` that adds up to a total."""
    if total == 0:
        yield 0
    elif highest:
        for count in range(min(4, total // highest) + 1):
            for rest in _tallies_adding_to(total - count * highest, highest - 1):
                yield rest | count << 4 * (highest - 1)
