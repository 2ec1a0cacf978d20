"""Describes positions to the network. An array's axes are the seat, the piece and the race."""

import numpy as np

from game.games.parchis.board import COLOURS, ENTRY, EXIT, GOAL, RING, SAFE, WAYS, YARD
from game.kit.arrays import Floats, Ints

PIECES = 4
_STEPS = np.arange(GOAL + 1)
# Each colour's way has its safe squares at the same steps.
IS_SAFE = np.array([square not in RING or square in SAFE for square in WAYS[0]])
# `SEEN_BY[a, b, step]` is the step of colour a's way on which b's piece stands, or 0 if none.
SEEN_BY = np.array(
    [
        [[own.index(square) * (square != own[GOAL]) if square in own else 0 for square in way]
         for way in WAYS]
        for own in WAYS
    ],
    np.int8,
)  # fmt: skip
_ABOUT_A_STEP = np.array(
    [
        _STEPS / GOAL,
        (_STEPS / GOAL) ** 2,
        _STEPS == YARD,
        _STEPS == GOAL,
        (_STEPS > ENTRY) & (_STEPS < GOAL),
        _STEPS == GOAL - 1,
        IS_SAFE & (_STEPS >= EXIT) & (_STEPS <= ENTRY),
        [IS_SAFE[step + 1 : step + 7].sum() / 6 for step in _STEPS],
    ],
    np.float32,
)
# These are the bits of the 7 squares just behind a piece, and of the 13 behind those.
_NEAR, _FURTHER = np.uint64(127 << 57), np.uint64(8191 << 44)


def paired(steps: Ints) -> Ints:
    """Returns whether each piece is half of a barrier."""
    is_out = (steps > YARD) & (steps < GOAL)
    is_paired: Ints = is_out & ((steps[:, None] == steps[:, :, None]).sum(axis=1) > 1)
    return is_paired


def features(steps: Ints, colours: Ints, about_the_turn: Floats) -> Floats:
    """Returns a column for each race. The seat that has just moved comes first."""
    steps, (players, _, races) = np.sort(steps, axis=1), steps.shape
    is_paired, own = paired(steps), np.bitwise_or.reduce(_bits(steps), axis=1)
    seen = SEEN_BY[colours[:, None, None], colours[:, None], steps]
    is_rival = ~np.eye(players, dtype=bool)[..., None, None]
    # For each piece, a bit for each of a rival's pieces behind it, the nearest uppermost.
    behind = own[:, None, None] << (ENTRY + 1 - seen * is_rival).astype(np.uint64)
    near, further = (np.bitwise_count(behind & bits).sum(axis=0) for bits in (_NEAR, _FURTHER))
    barriers = np.bitwise_or.reduce(_bits(seen * is_paired), axis=(1, 2))
    ahead = barriers[:, None] >> steps.astype(np.uint64) & np.uint64(127)
    is_exposed, progress = ~IS_SAFE[steps] & ~is_paired, steps / np.float32(GOAL)
    is_awaited = (seen * is_rival == EXIT) & (steps[:, 0] == YARD)[:, None, None]
    about_pieces = [
        *_ABOUT_A_STEP[:, steps],
        is_paired,
        near / 2,
        near * is_exposed,
        near * is_exposed * progress,
        further * is_exposed * progress / 2,
        np.bitwise_count(behind).sum(axis=0) * progress / 4,
        np.bitwise_count((ahead | -ahead) & np.uint64(127)) / 7,
        is_awaited.any(axis=0),
    ]
    by_seat = np.zeros((len(COLOURS), len(about_pieces) * PIECES + 2, races), np.float32)
    by_seat[:players, 2:] = np.concatenate(about_pieces, axis=1, dtype=np.float32)
    by_seat[:players, 0], by_seat[:players, 1] = 1, (progress - progress[0]).sum(axis=1)
    return np.vstack([by_seat.reshape(-1, races), about_the_turn], dtype=np.float32)


def _bits(steps: Ints) -> Ints:
    """Returns a bit for each step on the ring, and none for any other."""
    bits: Ints = np.uint64(1) << (steps - EXIT).astype(np.uint64)
    return bits
