"""How good a lance looks to another seat, who has a partner's señas and may have caught ours."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from game.engine.cards import AS, REY
from game.engine.right_of_way import give_way
from game.engine.setup import Setup
from game.games.mus.betting import Lance
from game.games.mus.bots.expert.blueprint import grade_of
from game.games.mus.bots.expert.draws import draws_of
from game.games.mus.bots.expert.story import Heard, partners_of, rivals_of
from game.games.mus.bots.impressions import Impression, likelihood
from game.games.mus.bots.kinds import Indices, Kinds, Vector, kinds_of, usual_signs
from game.games.mus.events import Signed
from game.games.mus.hands import PUNTO
from game.games.mus.signs import CATCH_CHANCE

# The ways to judge a hand: by the share of hands that it beats, by its chance against strangers in
# those seats, or by the side's chance after all that the table has said.
LENSES = FACE, ODDS, READING = range(3)
# How often somebody none of whose señas I have seen has made them all the same.
_SIGNS_UNSEEN = 0.92
_RUNGS = 40
_STEPS = 500
_GRADE_OF_STEP = grade_of((np.arange(_STEPS + 1) + 0.5) / _STEPS)
_TINY = 1e-12

Signs = tuple[str, ...]


class _Rival(NamedTuple):
    """For the seat that is judging."""

    impressions: tuple[Impression, ...]
    # Those that may have been caught.
    signs: Signs
    loses_ties: bool


class Viewpoints:
    """`hands` has each seat's kind in each guess. Without `rng`, no seña is guessed at."""

    def __init__(
        self,
        setup: Setup,
        served: bool,
        hands: Indices,
        signs: Mapping[int, Signs],
        rng: np.random.Generator | None,
    ) -> None:
        self._setup, self._kinds, self._served = setup, kinds_of(setup), served
        self._hands, self._signs = hands, signs
        self._has_signed = np.zeros(hands.shape, bool)
        # By the seat that watches and the seat that signs.
        self._has_caught = np.zeros((len(hands), *hands.shape), bool)
        if rng and setup["signs"] and setup.has_partners:
            self._has_signed[:] = rng.random(hands.shape[1]) < _SIGNS_UNSEEN
            self._has_caught = rng.random(self._has_caught.shape) < CATCH_CHANCE
        for seat, made in signs.items():
            self._has_signed[seat] = bool(made)
        self._unread: dict[tuple[int, str, int], tuple[Indices, dict[int, Indices]]] = {}
        self._known: dict[tuple[int, str, int, Heard, bool], Indices] = {}

    def keep(self, guesses: Indices) -> None:
        self._hands, self._has_signed = self._hands[:, guesses], self._has_signed[:, guesses]
        self._has_caught = self._has_caught[:, :, guesses]
        self._unread, self._known = {}, {}

    def grades(self, seat: int, lance: Lance, heard: Heard, can_leave_it: bool) -> Indices:
        """By lens and guess. `can_leave_it` is whether a partner would answer after a refusal."""
        key = seat, lance.name, len(lance.standing), heard, can_leave_it
        if key not in self._known:
            self._known[key] = self._judge(seat, lance, heard, can_leave_it)
        return self._known[key]

    def _judge(self, seat: int, lance: Lance, heard: Heard, can_leave_it: bool) -> Indices:
        give_way()
        unread, signed = self._before_reading(seat, lance)
        kinds, own, place = self._kinds, self._hands[seat], lance.speakers.index
        rivals, grades = rivals_of(seat, lance, self._setup), unread.copy()
        signs = {rival: self._signs_in(lance.name, rival) for rival in rivals}
        caught: Indices | int = 0
        for rival in filter(signs.get, rivals):
            caught = 2 * caught + self._has_caught[seat, rival]

        def chances_of(holder: int) -> Vector:
            against = (_Rival(heard[r], signs[r], place(holder) < place(r)) for r in rivals)
            return _against_all(kinds, lance.name, tuple(against), is_own=holder == seat)

        chance = alone = chances_of(seat).take(caught * len(kinds.hands) + own)
        for partner, sign_set in signed.items():
            rung_of, typical = _rungs(kinds, lance.name)
            hands, below = _partners_hands(kinds, lance.name, heard[partner])
            # A partner's hand decides the lance if it is on a higher rung.
            wins = _running(hands * chances_of(partner).take(typical, axis=1)[:, None])
            rung = rung_of.take(own) + (place(seat) < place(partner))
            spot = sign_set * below.shape[1] + rung
            theirs = (wins[:, :, -1:] - wins).take(caught * below.size + spot)
            chance = np.maximum(chance, alone * below.take(spot) + theirs)
        if can_leave_it:  # If the hope is in the partner's cards, the partner answers.
            chance = chance * (2 * alone >= chance)
        grades[READING] = _GRADE_OF_STEP.take((chance * _STEPS).astype(np.intp), mode="clip")
        return grades

    def _signs_in(self, lance: str, seat: int) -> Signs:
        return tuple(sign for sign in self._signs.get(seat, ()) if sign != "30" or lance == PUNTO)

    def _before_reading(self, seat: int, lance: Lance) -> tuple[Indices, dict[int, Indices]]:
        """The grades that no word changes, and the set of señas that each partner has made."""
        key = seat, lance.name, len(lance.standing)
        if key not in self._unread:
            kinds, place = self._kinds, lance.speakers.index(seat)
            rivals = rivals_of(seat, lance, self._setup)
            before = sum(lance.speakers.index(rival) < place for rival in rivals)
            own, told = _unread(kinds, lance.name, self._served, before, len(rivals) - before)
            set_of = _sign_sets(kinds, lance.name == PUNTO)[0]
            signed = {
                partner: set_of[self._hands[partner]] * self._has_signed[partner]
                for partner in partners_of(seat, lance, self._setup)
            }
            grades = own.take(self._hands[seat], axis=1)
            for sign_set in signed.values():
                grades = np.maximum(grades, told.take(sign_set, axis=1))
            self._unread[key] = grades, signed
        return self._unread[key]


def signs_by_seat(seen: Iterable[Signed]) -> dict[int, Signs]:
    made = sorted({(each.signer, each.sign) for each in seen})
    return {seat: tuple(sign for signer, sign in made if signer == seat) for seat, _ in made}


@cache
def _sign_sets(kinds: Kinds, at_punto: bool) -> tuple[Indices, Vector]:
    """The set of señas that each kind makes, and the kinds that each set is true of. 0 is none."""
    made = [usual_signs(hand) + ("30",) * (at_punto and hand.points == 30) for hand in kinds.hands]
    sets = sorted({(), *made})
    true_of = np.array([_true_of(kinds, signs) for signs in sets])
    return np.array([sets.index(signs) for signs in made]), true_of


@cache
def _true_of(kinds: Kinds, signs: Signs) -> Vector:
    each = [kinds.signs[sign] for sign in signs]
    return np.asarray(np.prod([np.ones(len(kinds.hands)), *each], axis=0))


@lru_cache(maxsize=64)
def _unread(
    kinds: Kinds, lance: str, served: bool, before: int, after: int
) -> tuple[Indices, Indices]:
    """By lens: the grade of each kind, and of a partner's each set of señas."""
    odds = draws_of(kinds).strengths(lance, served, before, after)
    own = np.array([kinds.standing[lance], odds, np.zeros(len(odds))])
    hands = _sign_sets(kinds, lance == PUNTO)[1] * kinds.dealt * kinds.holds[lance]
    told = own @ hands.T / (hands.sum(axis=1) + _TINY)
    told[:, 0] = 0
    return grade_of(own), grade_of(told)


@lru_cache(maxsize=96)
def _against_all(kinds: Kinds, lance: str, rivals: tuple[_Rival, ...], is_own: bool) -> Vector:
    """How often each kind beats them all, with a row for each way of catching their señas."""
    chances = np.ones((1, len(kinds.hands)))
    for rival in rivals:
        ways = [
            _beaten(kinds, lance, rival.impressions, signs)[int(is_own)][int(rival.loses_ties)]
            for signs in dict.fromkeys(((), rival.signs))
        ]
        chances = (chances[:, None] * ways).reshape(-1, len(kinds.hands))
    return chances


@lru_cache(maxsize=128)
def _partners_hands(
    kinds: Kinds, lance: str, impressions: tuple[Impression, ...]
) -> tuple[Vector, Vector]:
    """For each set of señas: the chance of each rung, and of all those below it."""
    kinds_by_set = _sign_sets(kinds, lance == PUNTO)[1] * (kinds.dealt * _seems(kinds, impressions))
    hands = np.array([np.bincount(_rungs(kinds, lance)[0], each) for each in kinds_by_set], float)
    hands /= hands.sum(axis=1, keepdims=True) + _TINY
    return hands, _running(hands)


@lru_cache(maxsize=96)
def _beaten(
    kinds: Kinds, lance: str, impressions: tuple[Impression, ...], signs: Signs
) -> tuple[Vector, Vector]:
    """How often each kind beats a rival, losing ties and winning them: as a partner's, and held."""
    order, beaten = _ranking(kinds, lance)
    group_of, left = _left_by(kinds)
    seems = _seems(kinds, impressions) * _true_of(kinds, signs)
    below = _running((left * seems).take(order, axis=1))
    below /= below[:, -1:] + _TINY
    return below[-1, beaten], below[group_of, beaten]


@lru_cache(maxsize=128)
def _seems(kinds: Kinds, impressions: tuple[Impression, ...]) -> Vector:
    if not impressions:
        return np.ones(len(kinds.hands))
    return _seems(kinds, impressions[:-1]) * likelihood(impressions[-1], kinds)


@cache
def _ranking(kinds: Kinds, lance: str) -> tuple[Indices, Indices]:
    """The kinds from the worst up, and how many each one beats: losing ties, and winning them."""
    levels = kinds.levels[lance]
    order = np.argsort(levels, kind="stable")
    ranked = levels[order]
    return order, np.array([ranked.searchsorted(levels), ranked.searchsorted(levels, "right")])


@cache
def _rungs(kinds: Kinds, lance: str) -> tuple[Indices, Indices]:
    """Each kind's place on a short ladder of strength, and the commonest kind in each place."""
    rung_of = np.unique((kinds.standing[lance] ** 2 * _RUNGS).astype(int), return_inverse=True)[1]
    return rung_of, (kinds.dealt * (rung_of == np.unique(rung_of)[:, None])).argmax(axis=1)


@cache
def _left_by(kinds: Kinds) -> tuple[Indices, Vector]:
    """Each kind's group by its reyes and ases, and what each group leaves to others. Last, any."""
    held = kinds.counts[:, [kinds.ranks.index(REY), kinds.ranks.index(AS)]]
    groups, group_of = np.unique(held, axis=0, return_inverse=True)
    left = np.zeros((len(groups), len(held)))
    for hand, group, chance in zip(kinds.hands, group_of, kinds.dealt, strict=True):
        give_way()
        left[group] += chance * kinds.chances(hand.ranks)
    return group_of, np.array([*left, kinds.dealt])


def _running(rows: Vector) -> Vector:
    sums = np.zeros((*rows.shape[:-1], rows.shape[-1] + 1))
    rows.cumsum(axis=-1, out=sums[..., 1:])
    return sums
