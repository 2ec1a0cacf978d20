"""What the showdowns of earlier hands tell about how each seat plays."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.engine.right_of_way import give_way
from game.engine.setup import Setup
from game.games.mus.bots.expert.draws import USUAL_CUTTING
from game.games.mus.bots.expert.story import Chapter, can_leave_it, words_in
from game.games.mus.bots.expert.styles import ANSWERING, OPENING, likelihoods
from game.games.mus.bots.expert.viewpoints import Viewpoints, signs_by_seat
from game.games.mus.bots.kinds import Vector, kinds_of, usual_signs
from game.games.mus.events import Discarded, LanceOpened, Said, Shown, Signed
from game.games.mus.hands import CHICA, Hand

# People change their game, so each hand counts for a little less than the one after it.
HANDS_REMEMBERED = 20
_FADING = 0.94
# No style fits a person exactly, so no word counts in full.
_TRUST = 0.9
# The guesses at which señas were made and caught in a hand that has been shown.
_GUESSES = 24
# How many turns, and how many señas, it takes to outweigh what strangers do.
_CUTS_OF_DOUBT = 10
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
    tally, shown, served = _blank(setup.players), None, False
    for event in chapter.events:
        served = served or isinstance(event, Discarded)
        # After a serving everybody has better cards, and cuts more.
        if isinstance(event, Said) and event.word in ("mus", "corto") and not served:
            tally.cuts[event.seat] += (event.word == "corto", 1)
        elif isinstance(event, Shown):
            shown = [Hand.of(cards, setup) for cards in event.hands]
    if shown:
        _count_words(tally, chapter, shown, setup)
        _count_signs(tally, chapter, shown)
    return tally


def _count_words(tally: _Tally, chapter: Chapter, shown: list[Hand], setup: Setup) -> None:
    index, seen, served = kinds_of(setup).index, list[Signed](), False
    for event in chapter.events:
        if isinstance(event, Discarded):
            seen, served = [], True
        elif isinstance(event, Signed):
            seen.append(event)
    hands = np.array([[index[hand]] * _GUESSES for hand in shown])
    viewpoints = Viewpoints(setup, served, hands, signs_by_seat(seen), np.random.default_rng(0))
    for said, lance, spot, action, heard in words_in(chapter, setup)[0]:
        if not said.remark:
            grades = viewpoints.grades(
                said.seat, lance, heard, can_leave_it(said.seat, lance, setup)
            )
            logs = tally.answering if spot.bets else tally.opening
            logs[said.seat] += np.log(likelihoods(spot, action, grades).mean(axis=1))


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
