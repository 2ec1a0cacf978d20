"""Computer players for Escoba."""

import random
from dataclasses import replace

import numpy as np

from game.engine.advice import Levels
from game.engine.bot import Bot
from game.engine.cards import DECK, SEVEN_OF_OROS
from game.games.escoba.bots.advice import EscobaAdvice, Outlook
from game.games.escoba.bots.expert.appraisal import Appraisal
from game.games.escoba.bots.expert.bits import BIT
from game.games.escoba.bots.expert.inference import Guesses, guess
from game.games.escoba.bots.search import Search
from game.games.escoba.captures import Play
from game.games.escoba.scoring import REY_OF_OROS
from game.games.escoba.view import EscobaView
from game.games.escoba.worths import card_worths, play_worth

# How many guesses at the hidden hands a level searches. The expert stops once it is sure.
_NORMAL_GUESSES, _EXPERT_GUESSES, _SCOPONE_GUESSES = 16, 480, 200
# Normal's search goes as deep as it can within about this many ways to play the hands out.
_BRANCHES = 250
# How often easy fails to notice a capture of one card, and of several.
_OVERLOOKS_ONE, _OVERLOOKS_SUM = 0.35, 0.75
# Between moves that the expert finds equal, it makes the one that looks natural.
_LOOKS = 0.00001
# A table takes laying the seven of oros, or passing it up, for a blunder: it must clearly pay.
_SHAME = 0.05


class EscobaBot(Bot[EscobaView]):
    def analyse(self, view: EscobaView) -> dict[str, float]:
        if self.level == "expert":
            return {move: outlook.worth for move, outlook in self._outlooks(view).items()}
        plays = [Play.parse(move) for move in view.moves]
        if not view.setup["inverse"]:
            plays = [play for play in plays if play != Play(SEVEN_OF_OROS)] or plays
        judge = self._at_a_glance if self.level == "easy" else self._by_search
        return dict(zip(map(str, plays), judge(view, plays), strict=True))

    def advise(self, view: EscobaView, levels: Levels = ()) -> EscobaAdvice:
        """A lower level advises its own move, and has the expert say what it would miss by."""
        if not view.moves:
            raise ValueError(f"seat {view.seat} has no move to make")
        outlooks = self._outlooks(view, levels)
        best = max(outlooks, key=lambda move: outlooks[move].worth)
        advised = best if self.level == "expert" else self.choose(view)
        worth = outlooks[advised].worth
        costs = {move: max(0.0, worth - outlook.worth) for move, outlook in outlooks.items()}
        return EscobaAdvice(move=advised, costs=costs, outlooks=outlooks)

    def _outlooks(self, view: EscobaView, levels: Levels = ()) -> dict[str, Outlook]:
        plays, worths = [Play.parse(move) for move in view.moves], card_worths(view)
        rng = np.random.default_rng(self._rng(view).getrandbits(64))
        guesses = _SCOPONE_GUESSES if view.setup.preset == "scopone" else _EXPERT_GUESSES
        most = self._budget(guesses)
        appraisal = Appraisal(view, self._guess, most, rng, self._should_stop, levels)
        found = {}
        for play, outlook in zip(plays, appraisal.outlooks(plays), strict=True):
            shame = 0 if outlook.certain else _SHAME * _risks_the_seven(play, view)
            looks = _LOOKS * (play_worth(play, view, worths) or -worths[play.card])
            found[str(play)] = replace(outlook, worth=outlook.worth + looks - shame)
        return found

    def _guess(self, view: EscobaView, count: int, rng: np.random.Generator) -> Guesses:
        return guess(view, count, rng)

    def _at_a_glance(self, view: EscobaView, plays: list[Play]) -> list[float]:
        """Takes an escoba or the seven of oros, or else any capture that it notices.

        In `inverse` it shuns them, and a capture that it overlooks passes for laying a card.
        """
        rng, values = self._rng(view), []
        for play in plays:
            won = (play.card, *play.taken) if play.taken else ()
            prizes = view.is_escoba(play) + (SEVEN_OF_OROS in won)
            prizes += view.setup["re_bello"] and REY_OF_OROS in won
            is_sum = len(play.taken) > 1 and not view.takes_all(play.card)
            overlooks = _OVERLOOKS_SUM if is_sum else _OVERLOOKS_ONE
            noticed = 0 if not won else 1 if rng.random() > overlooks else -1
            liking = (
                -4 * prizes - max(noticed, 0) if view.setup["inverse"] else 4 * prizes + noticed
            )
            values.append(liking + rng.random())
        return values

    def _by_search(self, view: EscobaView, plays: list[Play]) -> list[float]:
        assert view.seat is not None
        rng, search = self._rng(view), Search(view, view.seat, plays, _depth(view, view.seat))
        known = {*view.hand, *view.table, *(card for pile in view.piles for card in pile)}
        unseen = [BIT[card] for card in DECK if card not in known]
        guesses = self._budget(_NORMAL_GUESSES)
        values = [0.0] * len(plays)
        for _ in range(guesses):
            if self._should_stop():
                break
            for index, value in enumerate(search.values(_guess_hands(view, unseen, rng))):
                values[index] += value / guesses
        return values


def _risks_the_seven(play: Play, view: EscobaView) -> bool:
    if view.setup["inverse"]:
        return False
    return play == Play(SEVEN_OF_OROS) or (
        SEVEN_OF_OROS in view.table and SEVEN_OF_OROS not in play.taken
    )


def _guess_hands(view: EscobaView, unseen: list[int], rng: random.Random) -> list[int]:
    cards = iter(rng.sample(unseen, sum(hand.count(None) for hand in view.hands)))
    return [sum(BIT[card] if card else next(cards) for card in hand) for hand in view.hands]


def _depth(view: EscobaView, seat: int) -> int:
    sizes = [len(view.hands[other]) for other in view.setup.round_from(seat)]
    # On a crowded table every card has many captures, the replies too.
    depth, branches = 0, (len(view.moves) // len(view.hand)) ** 2
    while choices := sizes[depth % len(sizes)] - depth // len(sizes):
        branches *= choices
        if branches > _BRANCHES and depth >= 2:
            break
        depth += 1
    return depth
