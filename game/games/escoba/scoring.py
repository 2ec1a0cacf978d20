"""Counts the points at the end of a deal, and decides who wins the match."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.engine.cards import OROS, REY, SEVEN_OF_OROS, SUITS, Card, Cards
from game.engine.setup import Setup
from game.games.escoba.events import PointCounted

PRIMIERA = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, 8: 10, 9: 10, 10: 10}
FEW_CARDS = 10
REY_OF_OROS = Card(REY, OROS)
RUN_OF_OROS = tuple(Card(value, OROS) for value in range(1, REY + 1))
SHORTEST_NAPOLA = 3
# The points that go to whoever holds one card.
PRIZE_CARDS = {"seven": SEVEN_OF_OROS, "re_bello": REY_OF_OROS}


def count(setup: Setup, piles: Sequence[Cards]) -> Iterator[PointCounted]:
    def point(name: str, figures: Sequence[int], doubled: bool = False) -> PointCounted:
        side = sole_leader(figures)
        worth = 0 if side is None else 2 if doubled and setup["bonuses"] else 1
        return PointCounted(name, tuple(figures), side, worth)

    cards = [len(pile) for pile in piles]
    oros = [sum(card.suit == OROS for card in pile) for pile in piles]
    sevens = [sum(card.value == 7 for card in pile) for pile in piles]
    yield point("cards", cards, doubled=sorted(cards)[-2] < FEW_CARDS)
    yield point("oros", oros, doubled=10 in oros)
    if setup["primiera"]:
        yield point("primiera", [primiera(pile) for pile in piles], doubled=4 in sevens)
    else:
        yield point("sevens", sevens, doubled=4 in sevens)
    yield point("seven", [int(SEVEN_OF_OROS in pile) for pile in piles])
    if setup["re_bello"]:
        yield point("re_bello", [int(REY_OF_OROS in pile) for pile in piles])
    if setup["napola"]:
        runs = tuple(map(napola, piles))
        yield PointCounted("napola", runs, sole_leader(runs), max(runs))


def napola(pile: Cards) -> int:
    """Returns the length of a pile's run of oros from the ace, or 0 if it is too short to score."""
    run = len(list(takewhile(pile.__contains__, RUN_OF_OROS)))
    return run if run >= SHORTEST_NAPOLA else 0


def napola_needs(piles: Sequence[Cards], side: int) -> Cards:
    """Returns the oros that would make or lengthen a side's napola.

    It returns none if a rival has captured one of them.
    """
    run = RUN_OF_OROS[: max(SHORTEST_NAPOLA, napola(piles[side]) + 1)]
    needs = tuple(card for card in run if card not in piles[side])
    return () if any(card in pile for card in needs for pile in piles) else needs


def primiera(pile: Cards) -> int:
    """Returns the sum of a pile's best card in each suit, or 0 if the pile lacks a suit."""
    best = [
        max((PRIMIERA[card.value] for card in pile if card.suit == suit), default=0)
        for suit in SUITS
    ]
    return sum(best) if all(best) else 0


def sole_leader(figures: Sequence[int]) -> int | None:
    """Returns the index of the highest figure, or None in a tie."""
    best = max(figures)
    return figures.index(best) if figures.count(best) == 1 else None


def point_sign(setup: Setup) -> int:
    """Returns 1 if points are good at this table, and -1 if they are bad."""
    return -1 if setup["inverse"] else 1


def winner(scores: Sequence[int], setup: Setup) -> int | None:
    if max(scores) < setup["target"]:
        return None
    return sole_leader([point_sign(setup) * score for score in scores])
