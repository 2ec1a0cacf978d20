"""Shares out the pieces that a seat cannot see, in ways that agree with what it has noticed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from game.engine.pieces import Piece
from game.engine.right_of_way import give_way
from game.kit.arrays import Floats, Ints

_TRIES_AT_ONCE = 384
# After this many rounds of tries, the guesses found so far are repeated to make up the number.
_PATIENCE = 8


class Clue(NamedTuple):
    """A seat holds from `least` to `most` of these pieces."""

    seat: int
    pieces: frozenset[Piece]
    least: int
    most: int

    @classmethod
    def holds(cls, seat: int, *pieces: Piece) -> "Clue":
        return cls(seat, frozenset(pieces), len(pieces), len(pieces))

    @classmethod
    def lacks(cls, seat: int, pieces: Iterable[Piece]) -> "Clue":
        return cls(seat, frozenset(pieces), 0, 0)

    @property
    def holds_all(self) -> bool:
        return self.least >= len(self.pieces)

    def without(self, piece: Piece, holder: int | None) -> "Clue":
        """Returns the clue about the other pieces, once it is known who had this one."""
        if piece not in self.pieces:
            return self
        own = holder == self.seat
        return Clue(self.seat, self.pieces - {piece}, self.least - own, self.most - own)

    def after_draw(self, seat: int) -> "Clue":
        return self._replace(most=self.most + 1) if seat == self.seat else self


class Unseen:
    """The pieces that a seat cannot see. A holder is a seat, or after the last seat the stock."""

    def __init__(
        self,
        pieces: Sequence[Piece],
        room: Sequence[int],
        clues: Sequence[Clue],
        liking: Floats,
    ) -> None:
        """`room` is how many each holder has, and the clues must be about these pieces alone.

        `liking` says how much likelier than chance a piece is to be in a hand and not in the stock.
        It has a row for each piece, with one column for all the seats or one for each.
        """
        self._room, places = np.array(room), {piece: n for n, piece in enumerate(pieces)}
        self._clues = [(clue, [places[piece] for piece in clue.pieces]) for clue in clues]
        self._odds = np.tile(np.sign(self._room, dtype=float), (len(pieces), 1))
        self._odds[:, :-1] *= liking
        for clue, about in self._clues:
            if clue.holds_all:
                self._odds[about] *= np.arange(len(room)) == clue.seat
            elif not clue.most:
                self._odds[about, clue.seat] = 0

    def holders(self, n: int, rng: np.random.Generator) -> Ints:
        """Returns the holder of each piece, with a row for each piece and a column for a guess."""
        found = [self._tries(rng)]
        while (count := sum(each.shape[1] for each in found)) < n:
            if count and len(found) > _PATIENCE + 2 * n / _TRIES_AT_ONCE:
                break
            found.append(self._tries(rng))
        return np.hstack(found)[:, np.arange(n) % count]

    @property
    def is_settled(self) -> bool:
        """Whether the clues leave only one holder for each piece."""
        allowed = self._odds > 0
        for _ in self._room:
            is_sure = allowed.sum(axis=1) == 1
            allowed[~is_sure] &= allowed[is_sure].sum(axis=0) < self._room
        return bool((allowed.sum(axis=1) == 1).all())

    def _tries(self, rng: np.random.Generator) -> Ints:
        """Deals the pieces with fewest possible holders first, and drops the tries that fail."""
        give_way()
        room, tries = np.tile(self._room[:, None], _TRIES_AT_ONCE), np.arange(_TRIES_AT_ONCE)
        holders = np.zeros((len(self._odds), _TRIES_AT_ONCE), int)
        is_sound = np.ones(_TRIES_AT_ONCE, bool)
        for piece in np.lexsort([rng.random(len(holders)), (self._odds > 0).sum(axis=1)]):
            shares = np.cumsum(room.clip(0) * self._odds[piece, :, None], axis=0)
            is_sound &= shares[-1] > 0
            holders[piece] = (shares > shares[-1] * rng.random(_TRIES_AT_ONCE)).argmax(axis=0)
            room[holders[piece], tries] -= 1
        for clue, about in self._clues:
            held = (holders[about] == clue.seat).sum(axis=0)
            is_sound &= (clue.least <= held) & (held <= clue.most)
        return holders[:, is_sound]
