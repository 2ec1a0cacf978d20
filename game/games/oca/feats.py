"""Counts a seat's feats in the Oca, for the statistics."""

from collections import Counter
from collections.abc import Sequence

from game.engine.events import Event
from game.engine.setup import Setup
from game.games.oca.board import board
from game.games.oca.events import Landed


def count_feats(setup: Setup, events: Sequence[Event], seat: int) -> Counter[str]:
    squares = [each.square for each in events if isinstance(each, Landed) and each.seat == seat]
    return Counter(ocas=sum(board(setup)[square].kind == "oca" for square in squares))
