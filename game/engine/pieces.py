"""Helpers for any game's pieces, such as cards or dominoes.

A piece is an immutable value that can be sorted, and `str(piece)` is its code. Moves, records and
the network name a piece by that code. Its spoken name belongs to the locales.
"""

from collections.abc import Iterable
from typing import Any, TypeVar

Piece = Any
P = TypeVar("P")


def by_code(pieces: Iterable[P]) -> dict[str, P]:
    """Returns the pieces by their codes. Raises ValueError if a code is repeated or unusable."""
    found: dict[str, P] = {}
    for piece in pieces:
        code = str(piece)
        if code in found:
            raise ValueError(f"two pieces have the code {code!r}")
        # Moves use "+" and ":" as separators, and a save is read without regard to case or spaces.
        if code.lower().split() != [code] or "+" in code or ":" in code:
            raise ValueError(f"the code {code!r} must be one lower-case word with no + or :")
        found[code] = piece
    return found


def codes(pieces: Iterable[object]) -> str:
    """Returns pieces as a move spells them, such as "3c+4b"."""
    return "+".join(map(str, pieces))


def face_up(pieces: tuple[P | None, ...]) -> tuple[P, ...]:
    """Returns the pieces that can be seen. None stands for one that lies face down."""
    return tuple(piece for piece in pieces if piece is not None)


def without(held: tuple[P | None, ...], leaving: tuple[P | None, ...]) -> tuple[P | None, ...]:
    """Returns what is left of a hand, face up or face down, once some pieces have left it."""
    kept = tuple(piece for piece in held if piece is None or piece not in leaving)
    return kept[: len(held) - len(leaving)]


def deal_round(
    stock: tuple[P, ...], seats: Iterable[int], each: int
) -> tuple[dict[int, tuple[P, ...]], tuple[P, ...]]:
    """Deals `each` pieces to the seats, one at a time. Returns the hands and the stock left."""
    order = list(seats)
    dealt = len(order) * each
    hands = {seat: stock[place : dealt : len(order)] for place, seat in enumerate(order)}
    return hands, stock[dealt:]
