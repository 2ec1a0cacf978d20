"""Compares the spellings of moves."""


def is_same_move(one: str, other: str) -> bool:
    """Returns whether two spellings are one move.

    The pieces after the colon may be in any order.
    """
    return _unordered(one) == _unordered(other)


def _unordered(move: str) -> tuple[str, str, list[str]]:
    head, colon, cards = move.partition(":")
    return head, colon, sorted(cards.split("+"))
