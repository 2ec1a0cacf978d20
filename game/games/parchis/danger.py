"""Who can capture a piece, and how likely that is."""

from math import prod

from game.engine.chance import DIE_FACES
from game.games.parchis.board import EXIT, RING, SAFE, WAYS, YARD, Piece
from game.games.parchis.pieces import SEVEN, Move, Pieces
from game.games.parchis.view import ParchisView
from game.kit.track.events import Rolled


def threats(pieces: Pieces, piece: Piece) -> list[Move]:
    """Returns the moves that would capture a piece with a single roll, one for each face."""
    return [
        move
        for seat in _hunters(pieces, piece)
        for face in DIE_FACES
        for move in pieces.moves(seat, pieces.count_of(seat, face))
        if move.victim == piece
    ]


def reaches(pieces: Pieces, hunter: Piece, piece: Piece) -> bool:
    """Returns whether one piece could capture another with a single roll."""
    is_near = 0 < (hunter.distance_to(piece.square) or 0) <= SEVEN
    return is_near and any(move.piece.square == hunter.square for move in threats(pieces, piece))


def chance_of_capture(view: ParchisView, piece: Piece) -> float:
    """Returns the chance that a piece is captured before its next turn, if every rival tries.

    Each rival's whole turn counts, with its sixes and bonuses, and starts from this position.
    """
    start = view.but(last_roll=None)
    return 1 - prod(1 - _chance_from(start, seat, piece) for seat in _hunters(view.pieces, piece))


def _hunters(pieces: Pieces, piece: Piece) -> list[int]:
    """Returns the rivals that have a piece which could ever land on this one and capture it."""
    square = piece.square
    hunters = {
        each.seat
        for each in (pieces.all if square in RING else ())
        if each.seat != piece.seat
        and each.distance_to(square)
        and (square not in SAFE or (each.step == YARD and WAYS[each.colour][EXIT] == square))
    }
    return sorted(hunters)


def _chance_from(view: ParchisView, seat: int, piece: Piece) -> float:
    """Returns the chance that a seat which is about to roll captures a piece in this turn."""
    rolls = (view.after_roll(Rolled(seat, face)) for face in DIE_FACES)
    return sum(_best_chance(rolled, seat, piece) for rolled in rolls) / len(DIE_FACES)


def _best_chance(view: ParchisView, seat: int, piece: Piece) -> float:
    if any(move.victim == piece for move in view.choices):
        return 1.0
    # With no six to roll again, only a bonus can bring another move.
    moves = [move for move in view.choices if view.sixes or move.bonus]
    if view.choices:
        return max((_best_chance(view.after_move(m), seat, piece) for m in moves), default=0.0)
    return _chance_from(view, seat, piece) if view.turn_goes_on else 0.0
