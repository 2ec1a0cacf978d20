"""What matters about a move, as facts that a choice, the narration and a hint can all word."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from game.games.parchis.board import ENTRY, EXIT, GOAL, SAFE, Piece
from game.games.parchis.danger import threats
from game.games.parchis.pieces import Move, Pieces

Kind = Literal["captures", "goal", "out", "lane", "barrier", "escapes", "safe", "opens", "exposed"]
KINDS = get_args(Kind)
DRAWBACKS = ("opens", "exposed")


class Effect(NamedTuple):
    kind: Kind
    # These are the rivals who are captured, are escaped from, or could capture.
    seats: tuple[int, ...] = ()


def effects_of(move: Move, before: Pieces) -> list[Effect]:
    """Returns a move's effects in the order of `KINDS`, which is that of their weight."""
    return list(_effects(move, before))


def weight_of(move: Move, before: Pieces) -> tuple[int, bool, bool]:
    """Returns a key that sorts moves by what they gain, and then by what they put at risk."""
    kinds = [effect.kind for effect in effects_of(move, before)]
    gains = (KINDS.index(kind) for kind in kinds if kind not in DRAWBACKS)
    return min(gains, default=len(KINDS)), "exposed" in kinds, "opens" in kinds


def hunters(pieces: Pieces, piece: Piece) -> tuple[int, ...]:
    return tuple(dict.fromkeys(move.piece.seat for move in threats(pieces, piece)))


def _effects(move: Move, before: Pieces) -> Iterator[Effect]:
    piece, landed, victim = move
    after = before.after(move)
    chasing, within_reach = hunters(before, piece), hunters(after, landed)
    is_barrier = landed.square in after.barriers
    if victim:
        yield Effect("captures", (victim.seat,))
    if landed.step == GOAL:
        yield Effect("goal")
    elif landed.step == EXIT:
        yield Effect("out")
    elif piece.step <= ENTRY < landed.step:
        yield Effect("lane")
    if is_barrier:
        yield Effect("barrier")
    if chasing and not within_reach:
        yield Effect("escapes", chasing)
    if landed.square in SAFE and landed.step != EXIT and not (is_barrier or within_reach):
        yield Effect("safe")
    if piece.square in before.barriers:
        yield Effect("opens")
    if within_reach:
        yield Effect("exposed", within_reach)
