"""How moves are spelt in every game."""


def is_same_move(one: str, other: str) -> bool:
    """The cards after the colon may come in any order."""
    return _unordered(one) == _unordered(other)


def _unordered(move: str) -> tuple[str, str, list[str]]:
    head, colon, cards = move.partition(":")
    return head, colon, sorted(cards.split("+"))
