"""Learns how each seat plays from the cards that it showed in earlier hands."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.engine.right_of_way import give_way
from game.engine.setup import Setup
from game.games.mus.bots.expert.draws import USUAL_CUTTING
from game.games.mus.bots.expert.grading import Grader, signs_by_seat
from game.games.mus.bots.expert.history import HandRecord, betting_moves, can_leave_it
from game.games.mus.bots.expert.styles import ANSWERING, OPENING, likelihoods
from game.games.mus.bots.kinds import Vector, kinds_of, usual_signs
from game.games.mus.events import Discarded, LanceOpened, Said, Shown
from game.games.mus.hands import CHICA, Hand
from game.kit.signs.view import Signed

# People change their game, so each hand counts for a little less than the one after it.
HANDS_REMEMBERED = 20
_DECAY = 0.94
# Log-likelihoods are scaled by this, because no style fits a person exactly.
_EVIDENCE_WEIGHT = 0.9
# How many samples are drawn of which señas were made and caught in a hand that was shown.
_SAMPLES = 24
# The weight of the priors on a seat's rates, in turns to cut and in señas.
_CUT_PRIOR_WEIGHT = 10
_SIGN_PRIOR_WEIGHT = 0.6


class _Tally(NamedTuple):
    """The evidence from one or more hands. Each array has a row for each seat."""

    # The log-likelihood of each opening style, and of each answering style.
    opening: Vector
    answering: Vector
    # The times that the seat cut or signed, and the times that it could have.
    cuts: Vector
    signs: Vector


class Habits:
    def __init__(self, earlier: Sequence[HandRecord], setup: Setup) -> None:
        total = _blank(setup.players)
        for record in earlier:
            give_way()
            for kept, new in zip(total, _tally(record, setup), strict=True):
                kept *= _DECAY
                kept += new
        logs = _EVIDENCE_WEIGHT * (total.opening[:, :, None] + total.answering[:, None, :])
        # The relative likelihood of each seat's past moves, by opening and answering style.
        self.fits: Vector = np.exp(logs - logs.max(axis=(1, 2), keepdims=True))
        self.cutting = _rate(total.cuts, USUAL_CUTTING, _CUT_PRIOR_WEIGHT)
        # The share of each seat's usual señas that I have seen by the end of grande.
        self.signing = _rate(total.signs, 0.5, _SIGN_PRIOR_WEIGHT)


def _rate(counts: Vector, usual: float, prior_weight: float) -> Vector:
    return np.asarray((counts[:, 0] + usual * prior_weight) / (counts[:, 1] + prior_weight))


def _blank(players: int) -> _Tally:
    return _Tally(*(np.zeros((players, n)) for n in (len(OPENING), len(ANSWERING), 2, 2)))


@lru_cache(maxsize=6 * HANDS_REMEMBERED + 8)
def _tally(record: HandRecord, setup: Setup) -> _Tally:
    tally, shown, served = _blank(setup.players), None, False
    for event in record.events:
        served = served or isinstance(event, Discarded)
        # After a serving everybody has better cards, and cuts more.
        if isinstance(event, Said) and event.word in ("mus", "corto") and not served:
            tally.cuts[event.seat] += (event.word == "corto", 1)
        elif isinstance(event, Shown):
            shown = [Hand.of(cards, setup) for cards in event.hands]
    if shown:
        _count_moves(tally, record, shown, setup)
        _count_signs(tally, record, shown)
    return tally


def _count_moves(tally: _Tally, record: HandRecord, shown: list[Hand], setup: Setup) -> None:
    index, seen, served = kinds_of(setup).index, list[Signed](), False
    for event in record.events:
        if isinstance(event, Discarded):
            seen, served = [], True
        elif isinstance(event, Signed):
            seen.append(event)
    hands = np.array([[index[hand]] * _SAMPLES for hand in shown])
    grader = Grader(setup, served, hands, signs_by_seat(seen), np.random.default_rng(0))
    for said, lance, spot, action, observed in betting_moves(record, setup)[0]:
        if not said.remark:
            grades = grader.grades(
                said.seat, lance, observed, can_leave_it(said.seat, lance, setup)
            )
            logs = tally.answering if spot.bets else tally.opening
            logs[said.seat] += np.log(likelihoods(spot, action, grades).mean(axis=1))


def _count_signs(tally: _Tally, record: HandRecord, shown: list[Hand]) -> None:
    made = set()
    for event in record.events:
        if isinstance(event, Signed):
            made.add((event.signer, event.sign))
        elif isinstance(event, LanceOpened) and event.name == CHICA:
            break
    for seat, hand in enumerate(shown):
        due = usual_signs(hand)
        tally.signs[seat] += (sum((seat, sign) in made for sign in due), len(due))
