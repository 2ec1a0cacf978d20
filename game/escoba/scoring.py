"""The count at the end of a deal, and a rough worth of cards before it."""

from collections.abc import Iterator, Sequence

from game.engine.cards import DECK, OROS, SEVEN_OF_OROS, SUITS, Card, Cards
from game.engine.setup import Setup
from game.escoba.captures import Play
from game.escoba.events import PointCounted

PRIMIERA = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, 8: 10, 9: 10, 10: 10}
FEW_CARDS = 10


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


def primiera(pile: Cards) -> int:
    """The sum of the best card in each suit; 0 for a pile that lacks a suit."""
    best = [
        max((PRIMIERA[card.value] for card in pile if card.suit == suit), default=0)
        for suit in SUITS
    ]
    return sum(best) if all(best) else 0


def sole_leader(figures: Sequence[int]) -> int | None:
    best = max(figures)
    return figures.index(best) if figures.count(best) == 1 else None


def winner(scores: Sequence[int], target: int) -> int | None:
    return sole_leader(scores) if max(scores) >= target else None


def card_worths(setup: Setup) -> dict[Card, float]:
    """Roughly how many points each card brings to whoever captures it."""
    by_value = {7: 0.3, 6: 0.1, 1: 0.06, 5: 0.03} if setup["primiera"] else {7: 0.35}
    return {
        card: 0.075
        + by_value.get(card.value, 0)
        + 0.16 * (card.suit == OROS)
        + 1.0 * (card == SEVEN_OF_OROS)
        for card in DECK
    }


def play_worth(play: Play, table: Cards, worths: dict[Card, float]) -> float:
    """What a play brings at once, with no thought for what it leaves."""
    if not play.taken:
        return 0.0
    return sum(worths[card] for card in (play.card, *play.taken)) + (len(play.taken) == len(table))
