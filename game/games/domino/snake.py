"""Lays the chain out on the table, in units of half a tile. A tile that is down never moves."""

from collections.abc import Iterator, Sequence

from game.games.domino.view import Link
from game.interaction.offer import Place

# A row turns before it would reach further than this from the first tile's centre.
_REACH = 9
# The mark at an open end is this wide.
_MARK = 1.5
# How far a picture is turned for its higher half to face each way.
_TURNS = {(0, -1): 0, (1, 0): 90, (0, 1): 180, (-1, 0): 270}


def snake(chain: Sequence[Link], start: int) -> list[Place]:
    """Returns the place of the left end's mark, of each tile in order, and of the right end's.

    The right arm winds down the table from the first tile, and the left arm winds up it.
    """
    is_double = chain[start].tile.is_double
    first = Place(0, 0, 1, 2) if is_double else Place(0, 0, 2, 1, _TURNS[-1, 0])
    right = _arm([(link.left, link.right) for link in chain[start + 1 :]], first)
    left = _arm([(link.right, link.left) for link in reversed(chain[:start])], first)
    opposite = [each._replace(x=-each.x, y=-each.y, turn=(each.turn + 180) % 360) for each in left]
    return [*reversed(opposite), first, *right]


def _arm(tiles: Sequence[tuple[int, int]], last: Place) -> Iterator[Place]:
    """Yields a place for each tile, given as its inner half and its outer, and one for the mark.

    A double lies crosswise, and so is never the tile that turns a corner.
    """
    way, is_turning = 1, False
    for inner, outer in tiles:
        forward = 1 if outer > inner else -1
        edge, foot = last.x + way * last.width / 2, last.y + last.height / 2
        if is_turning:
            x = last.x + way / 2 * (inner != outer)
            last, is_turning = Place(x, foot + 0.5, 2, 1, _TURNS[way * forward, 0]), False
        elif inner == outer:
            last = Place(edge + way / 2, last.y, 1, 2)
        elif way * edge + 2 <= _REACH:
            last = Place(edge + way, last.y, 2, 1, _TURNS[way * forward, 0])
        else:
            last = Place(edge - way / 2, foot + 1, 1, 2, _TURNS[0, forward])
            way, is_turning = -way, True
        yield last
    across, down = way * (last.width + _MARK) / 2, (last.height + _MARK) / 2
    x, y = (last.x, last.y + down) if is_turning else (last.x + across, last.y)
    yield Place(x, y, _MARK, _MARK)
