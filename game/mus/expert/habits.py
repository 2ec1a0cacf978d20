"""What the showdowns of earlier hands tell about how each seat plays."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.engine.right_of_way import give_way
from game.engine.setup import Setup
from game.mus.events import Discarded, LanceOpened, Said, Shown, Signed
from game.mus.expert.draws import USUAL_CUTTING
from game.mus.expert.story import Chapter, grades, partners_of, words_in
from game.mus.expert.styles import ANSWERING, OPENING, shares
from game.mus.hands import CHICA, Hand
from game.mus.kinds import Vector, kinds_of, usual_signs

# People change their game, so each hand counts for a little less than the one after it.
HANDS_REMEMBERED = 20
_FADING = 0.94
# No style fits a person exactly, so no word counts in full.
_TRUST = 0.8
# How many turns, and how many señas, it takes to outweigh what strangers do.
_CUTS_OF_DOUBT = 4
_SIGNS_OF_DOUBT = 0.6


class _Tally(NamedTuple):
    """By seat."""

    # The log-likelihood of each opening style, and of each answering style.
    opening: Vector
    answering: Vector
    # The times that it did, and that it could have.
    cuts: Vector
    signs: Vector


class Habits:
    def __init__(self, earlier: Sequence[Chapter], setup: Setup) -> None:
        total = _blank(setup.players)
        for chapter in earlier:
            give_way()
            for kept, new in zip(total, _tally(chapter, setup), strict=True):
                kept *= _FADING
                kept += new
        logs = _TRUST * (total.opening[:, :, None] + total.answering[:, None, :])
        # By seat, opening style and answering style: how well they explain what was said.
        self.fits: Vector = np.exp(logs - logs.max(axis=(1, 2), keepdims=True))
        self.cutting = _rate(total.cuts, USUAL_CUTTING, _CUTS_OF_DOUBT)
        # The share of its señas that I get to see, by the end of grande.
        self.signing = _rate(total.signs, 0.5, _SIGNS_OF_DOUBT)


def _rate(counts: Vector, usual: float, doubt: float) -> Vector:
    return np.asarray((counts[:, 0] + usual * doubt) / (counts[:, 1] + doubt))


def _blank(players: int) -> _Tally:
    return _Tally(*(np.zeros((players, n)) for n in (len(OPENING), len(ANSWERING), 2, 2)))


@lru_cache(maxsize=6 * HANDS_REMEMBERED + 8)
def _tally(chapter: Chapter, setup: Setup) -> _Tally:
    tally, shown = _blank(setup.players), None
    for event in chapter.events:
        if isinstance(event, Said) and event.word in ("mus", "corto"):
            tally.cuts[event.seat] += (event.word == "corto", 1)
        elif isinstance(event, Shown):
            shown = [Hand.of(cards, setup) for cards in event.hands]
    if shown:
        _count_words(tally, chapter, shown, setup)
        _count_signs(tally, chapter, shown)
    return tally


def _count_words(tally: _Tally, chapter: Chapter, shown: list[Hand], setup: Setup) -> None:
    index = kinds_of(setup).index
    served = any(isinstance(event, Discarded) for event in chapter.events)
    for said, lance, spot, action in words_in(chapter, setup):
        if said.remark:
            continue
        graded = grades(said.seat, lance, served, setup)
        own = graded[index[shown[said.seat]]]
        # It may have spoken for its partner's cards, which it knew by a seña.
        partners = partners_of(said.seat, lance, setup) if setup["signs"] else []
        best = max([own, *(graded[index[shown[seat]]] for seat in partners)])
        likely = shares(spot)[:, :, action]
        logs = tally.answering if spot.bets else tally.opening
        logs[said.seat] += np.log((likely[:, own] + likely[:, best]) / 2)


def _count_signs(tally: _Tally, chapter: Chapter, shown: list[Hand]) -> None:
    made = set()
    for event in chapter.events:
        if isinstance(event, Signed):
            made.add((event.signer, event.sign))
        elif isinstance(event, LanceOpened) and event.name == CHICA:
            break
    for seat, hand in enumerate(shown):
        due = usual_signs(hand)
        tally.signs[seat] += (sum((seat, sign) in made for sign in due), len(due))
