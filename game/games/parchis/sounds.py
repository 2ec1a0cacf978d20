"""The sounds of the board's squares and of a piece's moves, each from its place on the screen."""

from game.audio.cue import Cue, Place
from game.games.parchis.board import EXIT, GOAL, SAFE, YARD, Piece, kind_of
from game.games.parchis.layout import SIDE, TOKEN_OF, square_place
from game.games.parchis.pieces import Move, Pieces
from game.kit.track.sounds import QUICK_SHARE, STEP_SECONDS, sounding_from, token_cue

HOP_SECONDS = QUICK_SHARE * STEP_SECONDS
# A bonus is counted out faster, so as to take no longer than this.
_LONGEST_WALK_SECONDS = 1.6


def place_of(square: int) -> Place:
    x, y, *_ = square_place(square)
    return sounding_from(x / SIDE, y / SIDE)


def piece_cue(piece: Piece, delay: float = 0) -> Cue:
    return token_cue(TOKEN_OF[piece.colour], place_of(piece.square), piece.step / GOAL, delay)


def pieces_cues(pieces: list[Piece]) -> list[Cue]:
    out = (piece for piece in pieces if piece.is_out)
    return [piece_cue(piece, n * HOP_SECONDS) for n, piece in enumerate(out)]


def square_cue(pieces: Pieces, square: int) -> Cue:
    there = pieces.on(square)
    if there and square not in pieces.barriers:
        return piece_cue(there[-1])
    plain = "safe" if square in SAFE else "home" if kind_of(square) == "goal" else "focus"
    return Cue.at("barrier" if there else plain, place_of(square))


def landing_cue(move: Move, after: Pieces, delay: float = 0) -> Cue | None:
    """Returns the sound of the most notable thing that a move does, if it does any."""
    landed = move.landed
    if move.victim:
        yard = place_of(move.victim.at(YARD).square)
        return Cue.at("eaten", place_of(landed.square), delay, to=yard)
    holds = {
        "home": landed.step == GOAL,
        "barrier": landed.square in after.barriers,
        "out": landed.step == EXIT,
        "safe": landed.square in SAFE,
    }
    return next((Cue.at(cue, place_of(landed.square), delay) for cue in holds if holds[cue]), None)


def hop_seconds(move: Move) -> float:
    return min(HOP_SECONDS, _LONGEST_WALK_SECONDS / (move.landed.step - move.piece.step))


def move_cues(move: Move, after: Pieces, delay: float) -> list[Cue]:
    hop = hop_seconds(move)
    cues = [piece_cue(piece, delay + n * hop) for n, piece in enumerate(move.hops)]
    landing = landing_cue(move, after, cues[-1].delay + hop)
    return [*cues, landing] if landing else cues
