"""The rules of thumb by which `easy` and `normal` play Mus."""

import math
import random
from functools import cached_property
from typing import NamedTuple

from game.engine.levels import BALANCED, BOLD, PRUDENT
from game.games.mus.betting import LEAST_BET
from game.games.mus.bots.character import Character
from game.games.mus.bots.discards import discard_values
from game.games.mus.bots.estimates import HandEstimates
from game.games.mus.hands import PUNTO
from game.games.mus.view import MusView


class _Thresholds(NamedTuple):
    """The numbers that define how one level plays."""

    # The size of the random error in its estimate of a chance, or of a hand's worth in stones.
    noise: float
    # The chances of winning the lance above which it bets, bets more than two, and raises.
    bets: float
    bets_more: float
    raises: float
    # How often it opens with a bluff.
    bluffs: float
    # The worth of hand above which it cuts the mus.
    cuts: float
    # The share of its chance of losing that it ignores when it faces an envido.
    optimism: float


_LEVELS = {
    "easy": _Thresholds(
        noise=0.2, bets=0.87, bets_more=0.995, raises=0.98, bluffs=0.03, cuts=4.5, optimism=0.3
    ),
    "normal": _Thresholds(
        noise=0.05, bets=0.55, bets_more=0.85, raises=0.72, bluffs=0.12, cuts=3.3, optimism=0
    ),
}
# What each temper adds to the thresholds for betting and for cutting, and its factor on bluffs.
_TEMPERS = {PRUDENT: (0.08, 0.5, 0.3), BALANCED: (0, 0, 1), BOLD: (-0.08, -0.4, 1.8)}
_A_GOOD_HANDS_STONES = 9
# However bad the score, no órdago is thrown with less of a chance than this.
_HOPELESS = 0.35


def _thresholds_of(level: str, temper: str) -> _Thresholds:
    usual, (caution, patience, bluffs) = _LEVELS[level], _TEMPERS[temper]
    return usual._replace(
        bets=usual.bets + caution,
        bets_more=usual.bets_more + caution,
        raises=usual.raises + caution,
        bluffs=usual.bluffs * bluffs,
        cuts=usual.cuts + patience,
    )


def heuristic_values(
    view: MusView, level: str, character: Character, rng: random.Random
) -> dict[str, float]:
    """Returns a score for each move worth considering. Higher is better."""
    assert view.seat is not None
    thresholds = _thresholds_of(level, character.temper)
    noise = thresholds.noise
    if view.phase == "descarte":
        values = discard_values(view, view.seat)
        return {move: value + rng.uniform(0, 2 * noise) for move, value in values.items()}
    estimates = HandEstimates(view, reads_bets=level != "easy")
    if view.phase == "mus":
        partners = set(view.setup.seats_of(view.setup.side_of(view.seat))) - {view.seat}
        # A partner's hand adds as much as their señas put it above the average.
        support = (
            max((estimates.worth(seat) for seat in partners), default=0) - estimates.usual_worth
        )
        worth = estimates.worth(view.seat) + max(support, 0) + rng.uniform(-5 * noise, 5 * noise)
        # Each serving helps the rivals too, and sooner or later somebody has to cut.
        return {"corto": worth + 0.3 * view.servings, "mus": thresholds.cuts}
    they_need = view.setup["target"] - max(
        score for side, score in enumerate(view.scores) if side != view.setup.side_of(view.seat)
    )
    if they_need <= LEAST_BET and not character.may_bluff_the_juego:
        thresholds = thresholds._replace(bluffs=0, bets=max(thresholds.bets, 0.5 + noise))
    decision = _LanceDecision(view, view.seat, estimates, rng, thresholds)
    return decision.opening() if view.lance.bettor is None else decision.answer()


def heuristic_grounds(
    view: MusView, level: str, character: Character, rng: random.Random
) -> tuple[float, bool]:
    """Returns the chance in the lance that this level acts on, and whether it leaves the answer."""
    assert view.seat is not None
    estimates = HandEstimates(view, reads_bets=level != "easy")
    thresholds = _thresholds_of(level, character.temper)
    decision = _LanceDecision(view, view.seat, estimates, rng, thresholds)
    return decision.chance, view.lance.bettor is not None and decision.rests_on_a_partner


class _LanceDecision:
    """Scores the moves for one decision in a lance."""

    def __init__(
        self,
        view: MusView,
        seat: int,
        estimates: HandEstimates,
        rng: random.Random,
        thresholds: _Thresholds,
    ) -> None:
        setup, lance = view.setup, view.lance
        side = setup.side_of(seat)
        self._lance = lance
        self._estimates = estimates
        self._rng = rng
        self._thresholds = thresholds
        self._target = setup["target"]
        self._ours = [other for other in lance.speakers if setup.side_of(other) == side]
        self._rivals = [s for s in lance.speakers if setup.side_of(s) in lance.standing - {side}]
        self._mine = view.scores[side]
        feared = self._rivals if lance.bettor is None else [lance.bettor]
        self._theirs = max(view.scores[setup.side_of(rival)] for rival in feared)

    def chance_with(self, seats: list[int]) -> float:
        return self._estimates.chance_to_win(self._lance.name, seats, self._rivals)

    @cached_property
    def chance(self) -> float:
        """Our chance in the lance, with noise that shrinks to nothing as it nears 0 or 1."""
        true = round(self.chance_with(self._ours), 9)
        return true + 4 * true * (1 - true) * self._rng.uniform(
            -self._thresholds.noise, self._thresholds.noise
        )

    @property
    def rests_on_a_partner(self) -> bool:
        """Whether our chance rests on the cards of a partner who can still answer."""
        me, *to_come = self._lance.waiting
        return bool({*self._ours} & {*to_come}) and self.chance_with([me]) < self.chance / 2

    def opening(self) -> dict[str, float]:
        """Scores each opening move by how far our chance exceeds that move's threshold."""
        values = {"paso": 0.0, "envido:2": self.chance - self._thresholds.bets}
        rivals_have_passed = not set(self._rivals) & set(self._lance.waiting)
        if self._rng.random() < self._thresholds.bluffs * (1 + rivals_have_passed):
            values["envido:2"] = max(values["envido:2"], 0.01)
        return values | self._bold_moves(
            threshold=self._thresholds.bets_more, beating=max(values.values())
        )

    def answer(self) -> dict[str, float]:
        """Scores each answer to a bet by the chance of winning the juego after it."""
        lance, name = self._lance, self._lance.name
        extra = name == PUNTO
        ours = self._estimates.own_stones(name, self._ours) + extra
        theirs = (
            self._estimates.own_stones(name, self._rivals) / max(1, len(lance.standing) - 1) + extra
        )
        refused = self._win_chance(0, lance.refusal_pays + theirs)
        if self.rests_on_a_partner:
            return {"no-quiero": refused}
        if self._theirs + lance.refusal_pays >= self._target:
            return {"quiero": self.chance}
        if lance.is_ordago:
            # An órdago is refused unless the cards give a real chance, or refusing loses anyway.
            caution = 0.0 if refused == 0 else 0.04 if self.chance >= _HOPELESS else 1.0
            return {"quiero": self.chance - caution, "no-quiero": refused}
        won, lost = (
            self._win_chance(lance.stake + ours, 0),
            self._win_chance(0, lance.stake + theirs),
        )
        optimistic = self.chance + (1 - self.chance) * self._thresholds.optimism * (
            self.chance > 0.1
        )
        values = {"no-quiero": refused, "quiero": optimistic * won + (1 - optimistic) * lost}
        return values | self._bold_moves(
            threshold=self._thresholds.raises, beating=max(values.values())
        )

    def _bold_moves(self, threshold: float, beating: float) -> dict[str, float]:
        """Scores a raise with a strong hand, and an órdago with a near-certain one or when losing.

        Each scores just above `beating`, the best score among the other moves.
        """
        bold, amounts, juego_chance = {}, self._lance.amounts(self._target), self._win_chance(0, 0)
        if self.chance > threshold and amounts:
            amount = self._rng.choice((LEAST_BET, 3, 4, 5, 5))
            bold[f"envido:{min(amount, amounts[-1])}"] = beating + 0.01
        in_danger = self._target - self._theirs <= _A_GOOD_HANDS_STONES
        desperate = (
            in_danger and juego_chance < 0.2 and self.chance > max(_HOPELESS, juego_chance + 0.3)
        )
        crushing = (
            self.chance > max(0.95, juego_chance + 0.1)
            and self._rng.random() < 0.02 + self._lance.stake / 30
        )
        if desperate or crushing:
            bold["ordago"] = beating + 0.02
        return bold

    def _win_chance(self, our_gain: float, their_gain: float) -> float:
        """Returns the chance of winning the juego. A lead counts for more as the end nears."""
        we_need = self._target - self._mine - our_gain
        they_need = self._target - self._theirs - their_gain
        if we_need <= 0 or they_need <= 0:
            return float(we_need <= 0)
        odds = math.exp((they_need - we_need) / (1.15 * math.sqrt(we_need + they_need + 2)))
        return odds / (odds + 1)
