"""The plain facts of a play: what it wins, and what it leaves to the next player."""

from functools import cached_property

from game.engine.cards import DECK, OROS, SEVEN_OF_OROS, Card, Cards
from game.escoba.captures import CaptureRule, Play
from game.escoba.view import EscobaView

# The cards that count towards each point.
COUNTED = {
    "seven": frozenset([SEVEN_OF_OROS]),
    "sevens": frozenset(card for card in DECK if card.value == 7),
    "oros": frozenset(card for card in DECK if card.suit == OROS),
    "cards": frozenset(DECK),
}


class Aftermath:
    def __init__(self, view: EscobaView, move: str) -> None:
        assert view.seat is not None
        self._view = view
        self._side = view.setup.side_of(view.seat)
        self._rule = CaptureRule.of(view.setup)
        self.move = move
        self.play = card, taken = Play.parse(move)
        self.is_escoba = view.is_escoba(self.play)
        self.won: Cards = (card, *taken) if taken else ()
        self.laid = None if taken else card
        self.table = tuple(each for each in (*view.table, card) if each not in self.won)
        self.total = sum(each.value for each in self.table)
        self.kept = tuple(each for each in view.hand if each != card)

    @cached_property
    def unseen(self) -> Cards:
        view = self._view
        seen = set(view.hand).union(view.table, *view.piles)
        return tuple(card for card in DECK if card not in seen)

    @cached_property
    def sweeping_value(self) -> int | None:
        """Of the card that would clear the table, if any would."""
        return next(
            (
                value
                for value in range(1, 11)
                if self.table in self._rule.captures(value, self.table)
            ),
            None,
        )

    @property
    def sweepers(self) -> int:
        """How many unseen cards would give the next player an escoba."""
        view = self._view
        would_score = view.cards_to_play > 2 or view.setup["last_sweep"]
        return sum(card.value == self.sweeping_value for card in self.unseen) if would_score else 0

    def wins(self, point: str) -> int:
        return len(COUNTED[point].intersection(self.won))

    def holds(self, point: str) -> int:
        return len(COUNTED[point].intersection(self._view.piles[self._side])) + self.wins(point)

    def secures(self, point: str) -> bool:
        """Whether this play is the one that puts a point out of every rival's reach."""
        if point == "sevens" and self._view.setup["primiera"]:
            return False
        figures = [len(COUNTED[point].intersection(pile)) for pile in self._view.piles]
        left = len(COUNTED[point]) - sum(figures)
        lead = figures.pop(self._side) - max(figures)
        return lead <= left < lead + 2 * self.wins(point)

    def takers(self, point: str) -> int:
        """How many unseen cards could take from the table a card that counts for a point."""
        values = {
            value
            for value in range(1, 11)
            for taken in self._rule.captures(value, self.table)
            if not COUNTED[point].isdisjoint(taken)
        }
        return sum(card.value in values for card in self.unseen)

    def follow_up(self) -> Card | None:
        """A card in hand that could take the one laid, were the table to stay as it is."""
        for card in self.kept:
            if any(self.laid in taken for taken in self._rule.captures(card.value, self.table)):
                return card
        return None
