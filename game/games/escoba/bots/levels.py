"""Escoba's bot: picks the method for its level, and implements `easy` and `normal`."""

import random
from dataclasses import replace

import numpy as np

from game.engine.advice import Levels
from game.engine.bot import Bot
from game.engine.cards import DECK, SEVEN_OF_OROS
from game.games.escoba.bots.advice import EscobaAdvice, Outlook
from game.games.escoba.bots.expert.analysis import Analysis
from game.games.escoba.bots.expert.bits import BIT
from game.games.escoba.bots.expert.inference import Samples, sample
from game.games.escoba.bots.search import Search
from game.games.escoba.captures import Play
from game.games.escoba.scoring import REY_OF_OROS
from game.games.escoba.view import EscobaView
from game.games.escoba.worths import card_worths, play_worth

# How many samples of the hidden hands each level searches. The expert may stop sooner.
_NORMAL_SAMPLES, _EXPERT_SAMPLES, _SCOPONE_SAMPLES = 16, 480, 200
# `normal` searches as deep as it can without exceeding about this many lines of play.
_MOST_LINES = 250
# How often `easy` overlooks a capture of one card, and a capture of several.
_OVERLOOKS_ONE, _OVERLOOKS_SUM = 0.35, 0.75
# Among moves of equal value, this weight makes the expert choose the one that looks natural.
_TIE_BREAK = 0.00001
# People see laying the seven of oros, or leaving it on the table, as a blunder. The expert does so
# only when it gains more than this.
_SEVEN_PENALTY = 0.05


class EscobaBot(Bot[EscobaView]):
    def analyse(self, view: EscobaView) -> dict[str, float]:
        if self.level == "expert":
            return {move: outlook.worth for move, outlook in self._outlooks(view).items()}
        plays = [Play.parse(move) for move in view.moves]
        if not view.setup["inverse"]:
            plays = [play for play in plays if play != Play(SEVEN_OF_OROS)] or plays
        score = self._easy_values if self.level == "easy" else self._normal_values
        return dict(zip(map(str, plays), score(view, plays), strict=True))

    def advise(self, view: EscobaView, levels: Levels = ()) -> EscobaAdvice:
        """Returns this level's own move, with every move's cost as the expert evaluates it."""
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
        samples = _SCOPONE_SAMPLES if view.setup.preset == "scopone" else _EXPERT_SAMPLES
        most = self._budget(samples)
        analysis = Analysis(view, self._sample, most, rng, self._should_stop, levels)
        found = {}
        for play, outlook in zip(plays, analysis.outlooks(plays), strict=True):
            penalty = 0 if outlook.certain else _SEVEN_PENALTY * _risks_the_seven(play, view)
            tie_break = _TIE_BREAK * (play_worth(play, view, worths) or -worths[play.card])
            found[str(play)] = replace(outlook, worth=outlook.worth + tie_break - penalty)
        return found

    def _sample(self, view: EscobaView, count: int, rng: np.random.Generator) -> Samples:
        return sample(view, count, rng)

    def _easy_values(self, view: EscobaView, plays: list[Play]) -> list[float]:
        """Scores plays for `easy`: an escoba or the seven of oros, else any capture it notices.

        In `inverse` it avoids those, and scores a capture that it overlooks like laying a card.
        """
        rng, values = self._rng(view), []
        for play in plays:
            won = (play.card, *play.taken) if play.taken else ()
            prizes = view.is_escoba(play) + (SEVEN_OF_OROS in won)
            prizes += view.setup["re_bello"] and REY_OF_OROS in won
            is_sum = len(play.taken) > 1 and not view.takes_all(play.card)
            overlooks = _OVERLOOKS_SUM if is_sum else _OVERLOOKS_ONE
            noticed = 0 if not won else 1 if rng.random() > overlooks else -1
            value = -4 * prizes - max(noticed, 0) if view.setup["inverse"] else 4 * prizes + noticed
            values.append(value + rng.random())
        return values

    def _normal_values(self, view: EscobaView, plays: list[Play]) -> list[float]:
        """Scores plays for `normal`: the mean of an alpha-beta search over sampled hands."""
        assert view.seat is not None
        rng, search = self._rng(view), Search(view, view.seat, plays, _depth(view, view.seat))
        known = {*view.hand, *view.table, *(card for pile in view.piles for card in pile)}
        unseen = [BIT[card] for card in DECK if card not in known]
        samples = self._budget(_NORMAL_SAMPLES)
        values = [0.0] * len(plays)
        for _ in range(samples):
            if self._should_stop():
                break
            for index, value in enumerate(search.values(_sample_hands(view, unseen, rng))):
                values[index] += value / samples
        return values


def _risks_the_seven(play: Play, view: EscobaView) -> bool:
    if view.setup["inverse"]:
        return False
    return play == Play(SEVEN_OF_OROS) or (
        SEVEN_OF_OROS in view.table and SEVEN_OF_OROS not in play.taken
    )


def _sample_hands(view: EscobaView, unseen: list[int], rng: random.Random) -> list[int]:
    cards = iter(rng.sample(unseen, sum(hand.count(None) for hand in view.hands)))
    return [sum(BIT[card] if card else next(cards) for card in hand) for hand in view.hands]


def _depth(view: EscobaView, seat: int) -> int:
    """Returns how many cards ahead `normal` can search within `_MOST_LINES`."""
    sizes = [len(view.hands[other]) for other in view.setup.round_from(seat)]
    # On a crowded table each card has many captures, and so has each reply.
    depth, branches = 0, (len(view.moves) // len(view.hand)) ** 2
    while choices := sizes[depth % len(sizes)] - depth // len(sizes):
        branches *= choices
        if branches > _MOST_LINES and depth >= 2:
            break
        depth += 1
    return depth
