"""Computer players for Escoba."""

import random

from game.engine.bot import Bot
from game.engine.cards import DECK, SEVEN_OF_OROS, Card, Cards
from game.escoba.captures import Play
from game.escoba.scoring import card_worths, play_worth
from game.escoba.search import Search
from game.escoba.view import EscobaView

# How many guesses at the hidden hands each level searches.
_GUESSES = {"normal": 16, "expert": 96}
# The search goes as deep as it can within about this many ways to play the hands out.
_BRANCHES = 250
_EASY_WHIM = 0.3


class EscobaBot(Bot[EscobaView]):
    def analyse(self, view: EscobaView) -> dict[str, float]:
        plays = [Play.parse(move) for move in view.moves]
        # Whatever a search says, a table would take laying this card for a blunder.
        plays = [play for play in plays if play != Play(SEVEN_OF_OROS)] or plays
        judge = self._at_a_glance if self.level == "easy" else self._by_search
        return dict(zip(map(str, plays), judge(view, plays), strict=True))

    def _at_a_glance(self, view: EscobaView, plays: list[Play]) -> list[float]:
        """Takes what looks good and lays what looks poor, never asking what that leaves."""
        luck, worths = self._luck(view), card_worths(view.setup)
        return [
            (play_worth(play, view.table, worths) or -worths[play.card])
            + luck.uniform(0, _EASY_WHIM)
            for play in plays
        ]

    def _by_search(self, view: EscobaView, plays: list[Play]) -> list[float]:
        assert view.seat is not None
        luck, search, depth = self._luck(view), Search(view, view.seat), _depth(view, view.seat)
        known = {*view.hand, *view.table, *(card for pile in view.piles for card in pile)}
        unseen = [card for card in DECK if card not in known]
        guesses = self._budget(_GUESSES[self.level])
        values = [0.0] * len(plays)
        for _ in range(guesses):
            if self._cancelled:
                break
            hands = _guess_hands(view, unseen, luck)
            for index, play in enumerate(plays):
                values[index] += search.value(play, hands, depth) / guesses
        return values


def _guess_hands(view: EscobaView, unseen: list[Card], luck: random.Random) -> list[Cards]:
    cards = iter(luck.sample(unseen, len(unseen)))
    return [tuple(card or next(cards) for card in hand) for hand in view.hands]


def _depth(view: EscobaView, seat: int) -> int:
    sizes = [len(view.hands[other]) for other in view.setup.round_from(seat)]
    depth, branches = 0, 1
    while choices := sizes[depth % len(sizes)] - depth // len(sizes):
        branches *= choices
        if branches > _BRANCHES and depth >= 2:
            break
        depth += 1
    return depth
