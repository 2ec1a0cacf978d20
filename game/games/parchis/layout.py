"""Where each square and piece lies on the cross-shaped board. Yellow's arm is at the bottom."""

from functools import cache

from game.games.parchis.board import ARM, COLOURS, ENTRY, GOAL, RING, YARD, Piece, colour_and_step
from game.games.parchis.pieces import Pieces
from game.interaction.offer import Place

# For each colour, the index of its shape and timbre among the kit's tokens.
TOKEN_OF = (2, 1, 0, 3)
# A square is `DEPTH` deep along its arm and `WIDTH` across it. Three of them are a yard's width.
DEPTH, WIDTH = 20, 140 / 3
SIDE = 21 * DEPTH
# An arm has this many squares on each side. The innermost has its outer corner cut off.
ROWS = 8
# These are the offsets of four pieces in a yard, and in a goal.
_IN_THE_YARD = ((-20, -20), (20, -20), (-20, 20), (20, 20))
_IN_THE_GOAL = ((0, 6), (-21, 6), (21, 6), (0, -14))


def turned(arm: int, x: float, y: float, width: float, height: float) -> Place:
    """Returns a box of the bottom arm, measured from the middle, as it lies on any arm."""
    for _ in range(arm):
        x, y, width, height = y, -x, height, width
    return Place(SIDE / 2 + x, SIDE / 2 + y, width, height)


@cache
def on_its_arm(square: int) -> tuple[int, int, int]:
    """Returns a ring or lane square's arm, its column from -1 to 1, and its row from the rim."""
    if square not in RING:
        colour, step = colour_and_step(square)
        return colour, 0, step - ENTRY
    arm, along = divmod(square + ROWS, ARM)
    along -= ROWS
    return arm % len(COLOURS), (along > 0) - (along < 0), max(abs(along) - 1, 0)


@cache
def square_place(square: int) -> Place:
    colour, step = colour_and_step(square)
    if square not in RING and step == YARD:
        return turned(colour, 3 * WIDTH, 3 * WIDTH, 3 * WIDTH, 3 * WIDTH)
    if square not in RING and step == GOAL:
        return turned(colour, 0, 1.65 * DEPTH, 2.4 * DEPTH, 1.6 * DEPTH)
    return across(square, 0, WIDTH)


def across(square: int, outwards: float, width: float) -> Place:
    """Returns a place on a ring or lane square, some way out from the square's middle."""
    arm, column, row = on_its_arm(square)
    x = column * WIDTH + (column or 1) * outwards
    return turned(arm, x, SIDE / 2 - (row + 0.5) * DEPTH, width, DEPTH)


def number_place(square: int) -> Place:
    return across(square, 3 if _is_cut(square) else 15, 14)


def piece_place(piece: Piece, pieces: Pieces) -> Place:
    """Returns where a piece stands, clear of its square's number and of any other piece there."""
    if piece.step == YARD:
        (x, y), yard = _IN_THE_YARD[piece.number], square_place(piece.square)
        return Place(yard.x + x, yard.y + y, 1.6 * DEPTH, 1.6 * DEPTH)
    company = pieces.on(piece.square)
    index = company.index(piece)
    if piece.step == GOAL:
        x, y = _IN_THE_GOAL[index]
        return turned(piece.colour, x, y + 1.65 * DEPTH, DEPTH, DEPTH)
    middle = -12 if _is_cut(piece.square) and len(company) == 1 else -6.5 * (piece.square in RING)
    outwards = middle + 17 * (index - (len(company) - 1) / 2)
    extent = DEPTH * (1.2 if len(company) == 1 else 1.05)
    return across(piece.square, outwards, DEPTH)._replace(width=extent, height=extent)


def landing_place(piece: Piece, pieces: Pieces) -> Place:
    """Returns where to mark a piece's arrival, so as not to hide one that is there already."""
    if piece.is_out and pieces.on(piece.square):
        return across(piece.square, 14, DEPTH)
    return piece_place(piece, pieces.placing(piece))


def _is_cut(square: int) -> bool:
    return square in RING and on_its_arm(square)[2] == ROWS - 1
