"""The reasons for a move that hold in any trick game."""

from collections.abc import Iterator
from typing import Any, get_args

from game.engine.cards import BY_CODE, Card
from game.engine.pieces import face_up
from game.kit.coach import Form, ReasonedCoach
from game.kit.tricks.cards import beats, of_suit, points_of, strength
from game.kit.tricks.narration import TrickNarrator
from game.kit.tricks.view import T, TrickView
from game.locales.words import sentences

MESSAGES = tuple(f"tricks-advice-{form}" for form in get_args(Form))
# A trick of no more points than this is not worth a trump.
_POOR_TRICK = 6


def threats(view: TrickView, best: Card) -> list[Card]:
    """Returns the cards that beat `best`, and that a rival who has yet to play may hold."""
    assert view.seat is not None
    hands = [view.hands[rival] for rival in view.rivals_to_come(view.seat)]
    possible = [card for hand in hands for card in face_up(hand)]
    possible += view.unseen if any(None in hand for hand in hands) else ()
    return [card for card in possible if beats(card, best, view.trumps)]


class TrickCoach(ReasonedCoach[T]):
    narrator: TrickNarrator[Any]

    def worded(self, view: T, move: str, form: Form) -> str:
        kind, card = ("card", BY_CODE[move]) if move in BY_CODE else ("swap", view.turned)
        assert card is not None
        return self.words(f"tricks-advice-{form}", kind=kind, card=self.narrator.the(card))

    def position(self, view: T) -> str:
        narrator, hand = self.narrator, self.narrator.listed(view.hand, view)
        held = self.words("tricks-advice-held", cards=hand, suit=narrator.cards.suit(view.trumps))
        if not view.trick:
            return sentences(held, self.words("tricks-advice-leading"))
        return sentences(held, self.words("tricks-advice-trick", plays=narrator.plays(view.trick)))

    def reasons(self, view: T, move: str) -> Iterator[str]:
        if move not in BY_CODE:
            yield self.words("tricks-reason-swap")
            return
        card = BY_CODE[move]
        yield from self._gains(view, card)
        yield from self.own_reasons(view, card)
        yield from self._savings(view, card)

    def own_reasons(self, view: T, card: Card) -> Iterator[str]:
        """Yields the reasons for a card that only this game has."""
        yield from ()

    def wins_the_deal(self, view: T, points: int) -> bool:
        """Returns whether this many more points would put the deal beyond the rivals' reach."""
        return False

    def _gains(self, view: T, card: Card) -> Iterator[str]:
        assert view.seat is not None
        words, winning, side_of = self.words, view.winning, view.setup.side_of
        pot, is_ours = view.trick_points + points_of(card), view.would_win(card)
        best = card if is_ours or not winning else winning.card
        partner = winning.seat if winning and side_of(winning.seat) == side_of(view.seat) else None
        is_safe = (is_ours or partner is not None) and not threats(view, best)
        if is_safe and self.wins_the_deal(view, pot):
            yield words("tricks-reason-deal")
        if is_ours and is_safe:
            yield words("tricks-reason-takes", points=pot)
        elif is_ours and not of_suit(card.suit, threats(view, card)):
            yield words("tricks-reason-highest")
        elif is_ours and winning and pot:
            yield words("tricks-reason-ahead", points=pot, count=len(threats(view, best)))
        elif partner is not None and points_of(card):
            facts = {"name": self.narrator.name(partner), "safe": int(is_safe)}
            yield words("tricks-reason-load", points=points_of(card), **facts)
        is_last_draw = view.stock == view.setup.players == 2
        if is_last_draw and view.turned and points_of(view.turned) and not is_ours:
            yield words("tricks-reason-turned", card=self.narrator.the(view.turned))

    def _savings(self, view: T, card: Card) -> Iterator[str]:
        assert view.seat is not None
        words, playable, is_trump = self.words, view.playable(view.seat), card.suit == view.trumps
        takers = [each for each in playable if view.trick and view.would_win(each)]
        trumps = sorted(of_suit(view.trumps, takers), key=strength)
        if card in takers:
            if not is_trump and trumps:
                yield words("tricks-reason-no-trump-needed")
            elif len(trumps) > 1 and card == trumps[0]:
                yield words("tricks-reason-lowest-trump")
            return
        if takers and len(trumps) == len(takers) and view.trick_points <= _POOR_TRICK:
            yield words("tricks-reason-poor-trick", points=view.trick_points)
        if not points_of(card):
            yield words("tricks-reason-blank", trump=int(is_trump))
        elif points_of(card) == min(map(points_of, playable)):
            yield words("tricks-reason-cheapest")
        if not is_trump and of_suit(view.trumps, playable):
            yield words("tricks-reason-keeps-trumps")
