"""Estimates how strong each other seat thinks its side is in a lance.

A seat knows its own cards and its partner's señas, and may have caught some of its rivals' señas.
"""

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
from game.games.mus.bots.expert.history import Observed, partners_of, rivals_of
from game.games.mus.bots.kinds import Indices, Kinds, Vector, kinds_of, usual_signs
from game.games.mus.bots.observations import Observation, likelihood
from game.games.mus.hands import PUNTO
from game.kit.signs.view import CATCH_CHANCE, Signed

# The measures by which a player may grade a hand: the share of hands that it beats; its chance
# against strangers in the rivals' seats; or the side's chance, inferred from all that was said.
MEASURES = PERCENTILE, ODDS, INFERRED = range(3)
# The chance that a player has made their señas although I have seen none.
_SIGNS_UNSEEN = 0.92
# The number of strength buckets for a partner's hand, and of steps in the look-up of a grade.
_BUCKETS = 40
_STEPS = 500
_GRADE_OF_STEP = grade_of((np.arange(_STEPS + 1) + 0.5) / _STEPS)
_TINY = 1e-12

Signs = tuple[str, ...]


class _Rival(NamedTuple):
    """What the seat that is grading its hand knows of one rival."""

    observations: tuple[Observation, ...]
    # The rival's señas, which the seat may have caught.
    signs: Signs
    loses_ties: bool


class Grader:
    """Grades each seat's hand as that seat would, in each sample.

    `hands` has each seat's kind in each sample. `rng` samples who signed and who caught it; without
    one, only the given `signs` were made and none was caught.
    """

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
        # This is indexed by the seat that watches, the seat that signs, and the sample.
        self._has_caught = np.zeros((len(hands), *hands.shape), bool)
        if rng and setup["signs"] and setup.has_partners:
            self._has_signed[:] = rng.random(hands.shape[1]) < _SIGNS_UNSEEN
            self._has_caught = rng.random(self._has_caught.shape) < CATCH_CHANCE
        for seat, made in signs.items():
            self._has_signed[seat] = bool(made)
        self._static: dict[tuple[int, str, int], tuple[Indices, dict[int, Indices]]] = {}
        self._known: dict[tuple[int, str, int, Observed, bool], Indices] = {}

    def keep(self, samples: Indices) -> None:
        """Drops every sample but these."""
        self._hands, self._has_signed = self._hands[:, samples], self._has_signed[:, samples]
        self._has_caught = self._has_caught[:, :, samples]
        self._static, self._known = {}, {}

    def grades(self, seat: int, lance: Lance, observed: Observed, can_leave_it: bool) -> Indices:
        """Returns a seat's grades, by measure and sample.

        `can_leave_it` is whether a partner would still answer after this seat's refusal.
        """
        key = seat, lance.name, len(lance.standing), observed, can_leave_it
        if key not in self._known:
            self._known[key] = self._compute_grades(seat, lance, observed, can_leave_it)
        return self._known[key]

    def _compute_grades(
        self, seat: int, lance: Lance, observed: Observed, can_leave_it: bool
    ) -> Indices:
        give_way()
        static, signed = self._static_grades(seat, lance)
        kinds, own, place = self._kinds, self._hands[seat], lance.speakers.index
        rivals, grades = rivals_of(seat, lance, self._setup), static.copy()
        signs = {rival: self._signs_in(lance.name, rival) for rival in rivals}
        caught: Indices | int = 0
        for rival in filter(signs.get, rivals):
            caught = 2 * caught + self._has_caught[seat, rival]

        def chances_of(holder: int) -> Vector:
            against = (_Rival(observed[r], signs[r], place(holder) < place(r)) for r in rivals)
            return _against_all(kinds, lance.name, tuple(against), is_own=holder == seat)

        chance = alone = chances_of(seat).take(caught * len(kinds.hands) + own)
        for partner, sign_set in signed.items():
            bucket_of, typical = _buckets(kinds, lance.name)
            hands, below = _partners_hands(kinds, lance.name, observed[partner])
            # A partner's hand decides the lance if it is in a higher bucket.
            wins = _cumulative(hands * chances_of(partner).take(typical, axis=1)[:, None])
            bucket = bucket_of.take(own) + (place(seat) < place(partner))
            index = sign_set * below.shape[1] + bucket
            theirs = (wins[:, :, -1:] - wins).take(caught * below.size + index)
            chance = np.maximum(chance, alone * below.take(index) + theirs)
        # If the chance rests on the partner's cards, the seat leaves the answer to them.
        if can_leave_it:
            chance = chance * (2 * alone >= chance)
        grades[INFERRED] = _GRADE_OF_STEP.take((chance * _STEPS).astype(np.intp), mode="clip")
        return grades

    def _signs_in(self, lance: str, seat: int) -> Signs:
        return tuple(sign for sign in self._signs.get(seat, ()) if sign != "30" or lance == PUNTO)

    def _static_grades(self, seat: int, lance: Lance) -> tuple[Indices, dict[int, Indices]]:
        """Returns the grades that ignore the betting, and each partner's set of señas."""
        key = seat, lance.name, len(lance.standing)
        if key not in self._static:
            kinds, place = self._kinds, lance.speakers.index(seat)
            rivals = rivals_of(seat, lance, self._setup)
            before = sum(lance.speakers.index(rival) < place for rival in rivals)
            own, told = _static_grade_tables(
                kinds, lance.name, self._served, before, len(rivals) - before
            )
            set_of = _sign_sets(kinds, lance.name == PUNTO)[0]
            signed = {
                partner: set_of[self._hands[partner]] * self._has_signed[partner]
                for partner in partners_of(seat, lance, self._setup)
            }
            grades = own.take(self._hands[seat], axis=1)
            for sign_set in signed.values():
                grades = np.maximum(grades, told.take(sign_set, axis=1))
            self._static[key] = grades, signed
        return self._static[key]


def signs_by_seat(seen: Iterable[Signed]) -> dict[int, Signs]:
    made = sorted({(each.signer, each.sign) for each in seen})
    return {seat: tuple(sign for signer, sign in made if signer == seat) for seat, _ in made}


@cache
def _sign_sets(kinds: Kinds, at_punto: bool) -> tuple[Indices, Vector]:
    """Returns the index of each kind's set of señas (0 for none), and the kinds each set fits."""
    made = [usual_signs(hand) + ("30",) * (at_punto and hand.points == 30) for hand in kinds.hands]
    sets = sorted({(), *made})
    true_of = np.array([_true_of(kinds, signs) for signs in sets])
    return np.array([sets.index(signs) for signs in made]), true_of


@cache
def _true_of(kinds: Kinds, signs: Signs) -> Vector:
    each = [kinds.signs[sign] for sign in signs]
    return np.asarray(np.prod([np.ones(len(kinds.hands)), *each], axis=0))


@lru_cache(maxsize=64)
def _static_grade_tables(
    kinds: Kinds, lance: str, served: bool, before: int, after: int
) -> tuple[Indices, Indices]:
    """Returns, by measure, the grade of each kind and of each set of señas from a partner."""
    odds = draws_of(kinds).strengths(lance, served, before, after)
    own = np.array([kinds.standing[lance], odds, np.zeros(len(odds))])
    hands = _sign_sets(kinds, lance == PUNTO)[1] * kinds.dealt * kinds.holds[lance]
    told = own @ hands.T / (hands.sum(axis=1) + _TINY)
    told[:, 0] = 0
    return grade_of(own), grade_of(told)


@lru_cache(maxsize=96)
def _against_all(kinds: Kinds, lance: str, rivals: tuple[_Rival, ...], is_own: bool) -> Vector:
    """Returns each kind's chance of beating all the rivals, by which of their señas were caught."""
    chances = np.ones((1, len(kinds.hands)))
    for rival in rivals:
        ways = [
            _beaten(kinds, lance, rival.observations, signs)[int(is_own)][int(rival.loses_ties)]
            for signs in dict.fromkeys(((), rival.signs))
        ]
        chances = (chances[:, None] * ways).reshape(-1, len(kinds.hands))
    return chances


@lru_cache(maxsize=48)
def _partners_hands(
    kinds: Kinds, lance: str, observations: tuple[Observation, ...]
) -> tuple[Vector, Vector]:
    """Returns the chance of each bucket, and of all lower ones, for each set of señas."""
    likely = kinds.dealt * _joint_likelihood(kinds, observations)
    kinds_by_set = _sign_sets(kinds, lance == PUNTO)[1] * likely
    hands = np.array([np.bincount(_buckets(kinds, lance)[0], each) for each in kinds_by_set], float)
    hands /= hands.sum(axis=1, keepdims=True) + _TINY
    return hands, _cumulative(hands)


@lru_cache(maxsize=64)
def _beaten(
    kinds: Kinds, lance: str, observations: tuple[Observation, ...], signs: Signs
) -> tuple[Vector, Vector]:
    """Returns the chance that each kind beats one rival, when losing ties and when winning them.

    The first array is for a partner's hand. The second is for the seat's own, so it allows for the
    reyes and ases that the hand takes out of the deck.
    """
    order, beaten = _ranking(kinds, lance)
    group_of, left = _card_removal(kinds)
    weights = _joint_likelihood(kinds, observations) * _true_of(kinds, signs)
    below = _cumulative((left * weights).take(order, axis=1))
    below /= below[:, -1:] + _TINY
    return below[-1, beaten], below[group_of, beaten]


@lru_cache(maxsize=128)
def _joint_likelihood(kinds: Kinds, observations: tuple[Observation, ...]) -> Vector:
    """Returns the likelihood of a series of observations, for each kind of hand."""
    if not observations:
        return np.ones(len(kinds.hands))
    return _joint_likelihood(kinds, observations[:-1]) * likelihood(observations[-1], kinds)


@cache
def _ranking(kinds: Kinds, lance: str) -> tuple[Indices, Indices]:
    """Returns the kinds from the worst up, and how many each beats, without and with ties."""
    levels = kinds.levels[lance]
    order = np.argsort(levels, kind="stable")
    ranked = levels[order]
    return order, np.array([ranked.searchsorted(levels), ranked.searchsorted(levels, "right")])


@cache
def _buckets(kinds: Kinds, lance: str) -> tuple[Indices, Indices]:
    """Returns each kind's bucket of strength, and the commonest kind in each bucket."""
    steps = (kinds.standing[lance] ** 2 * _BUCKETS).astype(int)
    used, bucket_of = np.unique(steps, return_inverse=True)
    return bucket_of, (kinds.dealt * (steps == used[:, None])).argmax(axis=1)


@cache
def _card_removal(kinds: Kinds) -> tuple[Indices, Vector]:
    """Groups the kinds by their reyes and ases, to allow for the cards that a hand removes.

    Returns each kind's group, and another player's distribution of hands given each group. The last
    row is that of a full deck.
    """
    held = kinds.counts[:, [kinds.ranks.index(REY), kinds.ranks.index(AS)]]
    groups, group_of = np.unique(held, axis=0, return_inverse=True)
    left = np.zeros((len(groups), len(held)))
    for hand, group, chance in zip(kinds.hands, group_of, kinds.dealt, strict=True):
        give_way()
        left[group] += chance * kinds.chances(hand.ranks)
    return group_of, np.array([*left, kinds.dealt])


def _cumulative(rows: Vector) -> Vector:
    """Returns cumulative sums along the last axis, starting with 0."""
    sums = np.zeros((*rows.shape[:-1], rows.shape[-1] + 1))
    rows.cumsum(axis=-1, out=sums[..., 1:])
    return sums
