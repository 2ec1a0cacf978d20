"""Searches to the end of a lance's betting, over many samples of the deal at once."""

from collections.abc import Callable

import numpy as np

from game.games.mus.bots.advice import Bet
from game.games.mus.bots.expert.beliefs import Beliefs
from game.games.mus.bots.expert.blueprint import (
    AMOUNTS,
    BETS,
    CALL,
    MIDDLE,
    ORDAGO,
    SMALL,
    YIELD,
    Spot,
    grade_of,
)
from game.games.mus.bots.expert.history import (
    Observed,
    partners_of,
    rivals_of,
    spot_of,
    with_observation,
)
from game.games.mus.bots.expert.samples import Samples
from game.games.mus.bots.kinds import Vector
from game.games.mus.bots.observations import Observation

# A line of betting with a lower probability than this is not searched further.
_RARE = 0.03


class Search:
    """Values our moves. A value is the chance of the juego times the weight of its samples.

    The others act on their cards as their styles predict. At our later turns we take the action
    that is best over all the samples together, since we will not know which one is true.
    """

    def __init__(self, beliefs: Beliefs, samples: Samples, cancelled: Callable[[], bool]) -> None:
        view, seat = beliefs.view, beliefs.seat
        self._beliefs, self._samples, self._cancelled = beliefs, samples, cancelled
        self._setup, self._lance = setup, lance = view.setup, view.lance
        self._side, self._scores, self._target = setup.side_of(seat), view.scores, setup["target"]
        bets = [w for w in beliefs.betting if w.lance.name == lance.name and w.action in BETS]
        self.spot = spot_of(seat, lance, bets[-1] if bets else None, view.scores, setup)
        self.partners = partners_of(seat, lance, setup)
        self._rivals = rivals_of(seat, lance, setup)
        still_in = [each for each in lance.speakers if setup.side_of(each) in lance.standing]
        self.best_seat = samples.best_of(lance.name, still_in)
        self._winner = samples.side_of(self.best_seat)
        self._best_rival = samples.side_of(samples.best_of(lance.name, self._rivals))
        self._wins = np.where(self._winner == self._side, 1.0, 0.0)
        self.chance = float(samples.weights @ self._wins)
        self._endings: dict[tuple[str, int], Vector] = {}

    def sure_grade(self) -> int:
        """Returns the grade that our side's best hand reaches in three quarters of the samples."""
        strengths = [
            self._beliefs.strengths(self._lance.name, seat, self._rivals)[self._samples.hands[seat]]
            for seat in (self._beliefs.seat, *self.partners)
        ]
        best = grade_of(np.max(strengths, axis=0))
        return int(np.searchsorted(np.bincount(best, self._samples.weights).cumsum(), 0.25))

    def bet(self, action: int, amount: int) -> Bet:
        weights = self._samples.weights
        value, refused = self._bet(weights, self.spot, self._beliefs.observed, action, amount, 1)
        met = weights - refused
        chance_if_met = float(met @ self._wins / met.sum()) if met.any() else self.chance
        return Bet(value, float(refused.sum()), chance_if_met)

    def accept(self) -> float:
        return float(self._samples.weights @ self._accepted(self.spot))

    def refuse(self) -> float:
        helpers = [seat for seat in self.partners if seat in self._lance.waiting]
        return self._refuse(
            self._samples.weights, self.spot, self._beliefs.observed, helpers, self._given_up()
        )

    def break_even(self) -> float:
        """Returns the chance in this lance at which accepting is as good as our side's refusing."""
        weights, stake = self._samples.weights, self.spot.stake
        refused = float(weights @ self._given_up())
        if self.spot.is_ordago:
            return refused
        won = float(weights @ self._samples.win_chances_if(self._side, 0, stake))
        lost = float(weights @ self._samples.win_chances_if(self._best_rival, 0, stake))
        return float(np.clip((refused - lost) / max(won - lost, 1e-9), 0, 1))

    def pass_(self) -> float:
        """Values passing. A seat still to speak may bet; if none does, the lance is en paso."""
        quiet, ours = self._samples.weights, np.zeros(len(self._wins))
        theirs = np.zeros((len(BETS), len(quiet)))
        waiting, observed = self._lance.waiting, self._beliefs.observed
        for place, seat in enumerate(waiting[1:], 2):
            observed = with_observation(
                observed, waiting[place - 2], Observation("paso", self._lance.name)
            )
            is_ours = seat in self.partners
            to_come = [each for each in waiting[place:] if not self._allies(each, seat)]
            spot = self.spot if is_ours else self._from_side_of(self.spot, seat)
            policy = self._policy(seat, spot._replace(passed=not to_come), observed)
            if is_ours:
                ours += quiet * (1 - policy[YIELD])
            else:
                theirs += quiet * policy[SMALL:]
            quiet = quiet * policy[YIELD]
        value = float(
            quiet @ self._samples.win_chances_if(self._winner, 0, int(self.spot.pot == 0))
        )
        if ours.any():
            value += self._bet(
                ours, self.spot, self._beliefs.observed, SMALL, AMOUNTS[SMALL], depth=0
            )[0]
        opener = self._from_side_of(self.spot, self._rivals[0])._replace(passed=True)
        for action, weights in _merge_rare_bets(theirs):
            value += self._answer(
                weights, opener.after(action, AMOUNTS.get(action, 0)), observed, 1
            )
        return value

    def _bet(
        self, weights: Vector, spot: Spot, observed: Observed, action: int, amount: int, depth: int
    ) -> tuple[float, Vector]:
        """Returns a bet's value, and the weights of the samples in which every rival refuses."""
        faced = spot.after(action, amount)
        answers = np.zeros((ORDAGO + 1, len(weights)))
        me, name = self._beliefs.seat, self._lance.name
        word = "ordago" if action == ORDAGO else "envido"
        so_far = with_observation(observed, me, Observation(word, name, amount, len(spot.bets)))
        asked = [seat for seat in self._setup.round_from(me) if seat in self._rivals]
        for place, seat in enumerate(asked, 1):
            can_leave_it = any(self._allies(seat, other) for other in asked[place:])
            policy = self._policy(
                seat, faced._replace(we_need=self._need(seat)), so_far, can_leave_it
            )
            answers += weights * policy
            weights = weights * policy[YIELD]
            so_far = with_observation(so_far, seat, Observation("no-quiero", name))
        value = float(weights @ self._ending("taken", faced.refusal_pays))
        value += float(answers[CALL] @ self._accepted(faced))
        for raised, raising in _merge_rare_bets(answers[SMALL:]):
            value += self._answer(
                raising, faced.after(raised, AMOUNTS.get(raised, 0)), observed, depth
            )
        return value, weights

    def _answer(self, weights: Vector, spot: Spot, observed: Observed, depth: int) -> float:
        """Returns the value of our best answer to a rival's bet."""
        given_up = self._ending("given", spot.refusal_pays)
        accepted = float(weights @ self._accepted(spot))
        if (mass := weights.sum()) < _RARE or self._cancelled():
            return max(accepted, float(weights @ given_up))
        # A partner infers much the same from the bet whichever rival made it.
        bet = Observation("envido", self._lance.name, AMOUNTS[MIDDLE], bets=1)
        warned = with_observation(self._beliefs.observed, self._rivals[0], bet)
        values = [accepted, self._refuse(weights, spot, warned, self.partners, given_up)]
        if depth and not spot.is_ordago and weights @ self._wins > 0.55 * mass:
            for action in (spot.size_of(AMOUNTS[MIDDLE]), ORDAGO):
                values.append(
                    self._bet(weights, spot, observed, action, AMOUNTS.get(action, 0), 0)[0]
                )
        return max(values)

    def _refuse(
        self, weights: Vector, spot: Spot, observed: Observed, helpers: list[int], given_up: Vector
    ) -> float:
        """Values my refusal, after which the partners in `helpers` may still accept."""
        refused = weights
        for seat in helpers:
            refused = refused * self._policy(seat, spot, observed)[YIELD]
        return float(refused @ given_up + (weights - refused) @ self._accepted(spot))

    def _given_up(self) -> Vector:
        """Returns our chance in each sample if our side refuses the bet actually on the table."""
        lance = self._lance
        assert lance.bettor is not None
        if not lance.is_accepted:
            return self._samples.win_chances_if(
                self._setup.side_of(lance.bettor), lance.refusal_pays, 0
            )
        # Two other sides have an órdago between them, so one of them takes the juego.
        if lance.is_ordago:
            return np.zeros(len(self._wins))
        return self._samples.win_chances_if(self._best_rival, 0, lance.stake)

    def _accepted(self, spot: Spot) -> Vector:
        return self._wins if spot.is_ordago else self._ending("shown", spot.stake)

    def _ending(self, ending: str, stones: int) -> Vector:
        if (ending, stones) not in self._endings:
            winner = {"shown": self._winner, "given": self._best_rival}.get(ending, self._side)
            paid = (0, stones) if ending == "shown" else (stones, 0)
            self._endings[ending, stones] = self._samples.win_chances_if(winner, *paid)
        return self._endings[ending, stones]

    def _policy(
        self, seat: int, spot: Spot, observed: Observed, can_leave_it: bool = False
    ) -> Vector:
        """Returns the probability that a seat takes each action, in each sample."""
        grades = self._samples.grader.grades(seat, self._lance, observed, can_leave_it)
        return self._beliefs.responses(seat, spot, grades)

    def _from_side_of(self, spot: Spot, rival: int) -> Spot:
        """Returns the spot from a rival's side."""
        return spot._replace(we_need=self._need(rival), they_need=spot.we_need)

    def _need(self, seat: int) -> int:
        return self._target - self._scores[self._setup.side_of(seat)]

    def _allies(self, seat: int, other: int) -> bool:
        return self._setup.side_of(seat) == self._setup.side_of(other)


def _merge_rare_bets(by_bet: Vector) -> list[tuple[int, Vector]]:
    """Returns each bet with its samples' weights, merging rare envido sizes into the commonest."""
    masses = dict(zip(BETS, by_bet.sum(axis=1), strict=True))
    usual, merged = max(AMOUNTS, key=masses.__getitem__), dict[int, Vector]()
    for action, weights in zip(BETS, by_bet, strict=True):
        if masses[action]:
            size = usual if action in AMOUNTS and masses[action] < _RARE else action
            merged[size] = merged.get(size, 0) + weights
    return list(merged.items())
