"""Names the cards of a trick game, and words the answers to a player's questions."""

from collections.abc import Collection
from itertools import groupby

from game.art.cards import Face
from game.engine.cards import SOTA, SUITS, Card, Cards
from game.engine.pieces import face_up
from game.kit.tricks.cards import strength
from game.kit.tricks.view import T, Trick
from game.locales.cards import CardNames
from game.locales.words import sentences
from game.table.narrator import Narrator


def in_order(cards: Collection[Card], trumps: str) -> Cards:
    """Sorts a hand by suit and from low to high, with the trumps together on the right."""
    return tuple(sorted(cards, key=lambda c: (c.suit == trumps, SUITS.index(c.suit), strength(c))))


class TrickWords(Narrator[T]):
    @property
    def cards(self) -> CardNames:
        return CardNames(self.words, "spanish")

    def plain(self, card: Card) -> str:
        return self.cards.name(card, "plain")

    def the(self, card: Card) -> str:
        return self.cards.name(card, "the-plain")

    def face(self, card: Card) -> Face:
        name = self.cards.name(card, "bare") if card.value >= SOTA else ""
        return Face(card, "spanish", self.words("tricks-corner", value=card.value), name)

    def listed(self, cards: Collection[Card], view: T) -> str:
        """Lists cards as they are held, and names each suit once."""
        words, runs = self.words, []
        for suit, run in groupby(in_order(cards, view.trumps), key=lambda card: card.suit):
            ranks = words.listing(self.cards.name(card, "bare") for card in run)
            runs.append(words.phrase("tricks-run", ranks=ranks, suit=self.cards.suit(suit)))
        return words.listing(runs, "and" if len(runs) == len(cards) else "long")

    def plays(self, trick: Trick) -> str:
        plays = (
            self.words.phrase("tricks-play", card=self.plain(each.card), **self.who(each.seat))
            for each in trick
        )
        return self.words.listing(plays, "long")

    def hand(self, view: T) -> str:
        """Says the listener's cards, and any that a partner has shown."""
        if view.seat is None or not view.hand:
            return self.no_hand(view, more_to_come=not view.trumps)
        ours = self.setup.round_from(view.seat)[:: self.setup.sides]
        return self.hands_of(view, ours)

    def hands_of(self, view: T, seats: Collection[int]) -> str:
        lines = (
            self.words("table-hand", cards=self.listed(known, view), **self.who(seat))
            for seat in seats
            if (known := face_up(view.hands[seat]))
        )
        return sentences(*lines)

    def every_hand(self, view: T) -> str:
        hands = self.hands_of(view, self.setup.round_from(self.front))
        return hands or self.words("table-empty-hands")

    def trick(self, view: T) -> str:
        """Says the cards of the trick, who is winning it, and its points."""
        if not (winning := view.winning):
            return self.words("tricks-no-trick")
        facts = {"plays": self.plays(view.trick), "points": view.trick_points}
        return self.words("tricks-trick", **facts, **self.who(winning.seat))

    def last_trick(self, view: T) -> str:
        if not (won := view.last_won):
            return self.words("tricks-no-last-trick")
        facts = {"points": won.points, **self.who(won.seat)}
        plays = self.words("tricks-last-trick", plays=self.plays(view.last_trick))
        return sentences(plays, self.words("tricks-won", **facts))

    def trump_suit(self, view: T) -> str:
        if not view.trumps:
            return self.words("table-not-dealt")
        return self.words("tricks-trumps", suit=self.cards.suit(view.trumps))

    def trumps(self, view: T) -> str:
        """Says the trumps, where the turned card is, and whether the listener could swap for it."""
        if not view.turned:
            return self.trump_suit(view)
        words, card = self.words, self.the(view.turned)
        if view.turned_holder is not None:
            where = words("tricks-turned-gone", card=card, **self.who(view.turned_holder))
        else:
            where = words("tricks-turned", card=card)
        low = None if view.seat is None else view.swap_of(view.seat)
        swap = words("tricks-could-swap", card=self.the(low)) if low else ""
        return sentences(self.trump_suit(view), where, swap)

    def stock(self, view: T) -> str:
        if not view.trumps:
            return self.trump_suit(view)
        tricks = (view.stock + len(view.trick) + sum(map(len, view.hands))) // self.setup.players
        left = self.words("tricks-tricks-left", count=tricks)
        return sentences(self.words("tricks-stock", count=view.stock), left)

    def my_points(self, view: T) -> str:
        if view.seat is None:
            return self.points(view)
        side = self.setup.side_of(view.seat)
        return self.words("tricks-my-points", points=view.points[side], **self.side(side))

    def points(self, view: T) -> str:
        return self.words("tricks-points", figures=self.figures(view.points))

    def scores(self, view: T) -> str:
        return self.words("tricks-deals", figures=self.figures(view.scores))

    def standing(self, view: T) -> str:
        goal = self.words("tricks-goal", target=self.setup["target"])
        return sentences(self.scores(view), self.points(view), goal)

    def situation(self, view: T) -> str:
        return sentences(self.scores(view), self.points(view), self.on_taking_over(view))

    def on_taking_over(self, view: T) -> str:
        return sentences(self.trump_suit(view), self.hand(view) if view.hand else "")
