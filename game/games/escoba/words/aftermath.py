"""Works out what a play wins, and what it leaves on the table for the next player."""

from functools import cached_property

from game.engine.cards import DECK, OROS, SEVEN_OF_OROS, Card, Cards
from game.games.escoba.captures import CaptureRule, Play
from game.games.escoba.scoring import REY_OF_OROS, napola, napola_needs
from game.games.escoba.view import EscobaView

_COUNTED = {
    "seven": frozenset([SEVEN_OF_OROS]),
    "sevens": frozenset(card for card in DECK if card.value == 7),
    "oros": frozenset(card for card in DECK if card.suit == OROS),
    "cards": frozenset(DECK),
}


def counted_cards(view: EscobaView) -> dict[str, frozenset[Card]]:
    """Returns the cards that count towards each point at this table."""
    counted = dict(_COUNTED)
    if view.setup["re_bello"]:
        counted["re_bello"] = frozenset([REY_OF_OROS])
    if view.setup["napola"]:
        needs = (napola_needs(view.piles, side) for side in range(view.setup.sides))
        counted["napola"] = frozenset().union(*needs)
    return counted


class Aftermath:
    """The position after a move, as the seat that makes it sees it."""

    def __init__(self, view: EscobaView, move: str) -> None:
        assert view.seat is not None
        self._view = view
        self._side = view.setup.side_of(view.seat)
        self._rule = CaptureRule.of(view.setup)
        self.counted = counted_cards(view)
        self.move = move
        self.play = card, taken = Play.parse(move)
        self.is_escoba = view.is_escoba(self.play)
        self.takes_all = view.takes_all(card)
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
        """The value of a card that would clear the table for an escoba, or None."""
        return next(
            (
                value
                for value in range(1, 11)
                if self.table in self._rule.captures(value, self.table)
                and not self._rule.takes_all(value, self.table)
            ),
            None,
        )

    @property
    def sweepers(self) -> int:
        """How many unseen cards would give the next player an escoba."""
        view = self._view
        would_score = view.cards_to_play > 2 or view.setup["last_sweep"]
        return sum(card.value == self.sweeping_value for card in self.unseen) if would_score else 0

    @property
    def napola(self) -> int:
        """The points of the napola that this play makes or lengthens, or else 0."""
        pile = self._view.piles[self._side]
        run = napola(pile + self.won)
        return run if self._view.setup["napola"] and run > napola(pile) else 0

    def needs(self, oro: Card) -> bool:
        """Returns whether this side needs an oro for its own napola."""
        return oro in napola_needs(self._view.piles, self._side)

    def wins(self, point: str) -> int:
        """Returns how many of the cards that count for a point this play wins."""
        return len(self.counted[point].intersection(self.won))

    def holds(self, point: str) -> int:
        """Returns how many of the cards that count for a point the side has after this play."""
        pile = self._view.piles[self._side]
        return len(self.counted[point].intersection(pile)) + self.wins(point)

    def secures(self, point: str) -> bool:
        """Returns whether this play is the one that puts a point out of every rival's reach."""
        if point == "sevens" and self._view.setup["primiera"]:
            return False
        figures = [len(self.counted[point].intersection(pile)) for pile in self._view.piles]
        left = len(self.counted[point]) - sum(figures)
        lead = figures.pop(self._side) - max(figures)
        return lead <= left < lead + 2 * self.wins(point)

    def takers(self, point: str) -> int:
        """Returns how many unseen cards could take a table card that counts for a point."""
        values = {
            value
            for value in range(1, 11)
            for taken in self._rule.captures(value, self.table)
            if not self.counted[point].isdisjoint(taken)
        }
        return sum(card.value in values for card in self.unseen)

    def follow_up(self) -> Card | None:
        """Returns a card in hand that could take the one laid, if the table stayed as it is."""
        for card in self.kept:
            if any(self.laid in taken for taken in self._rule.captures(card.value, self.table)):
                return card
        return None
