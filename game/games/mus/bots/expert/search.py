"""Looks ahead to the end of a lance's betting, over many guesses at the deal."""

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
from game.games.mus.bots.expert.deals import Deals
from game.games.mus.bots.expert.story import Heard, hearing, partners_of, rivals_of, spot_of
from game.games.mus.bots.impressions import Impression
from game.games.mus.bots.kinds import Vector

# A turn of the betting that is rarer than this is not looked into any further.
_RARE = 0.03


class Search:
    """Values are chances of winning the juego, times the weight of the guesses that get there.

    The others act on their cards as their styles say. Our later turns take the best action over
    all the guesses together, since we shall not know which is true.
    """

    def __init__(self, beliefs: Beliefs, deals: Deals, cancelled: Callable[[], bool]) -> None:
        view, seat = beliefs.view, beliefs.seat
        self._beliefs, self._deals, self._cancelled = beliefs, deals, cancelled
        self._setup, self._lance = setup, lance = view.setup, view.lance
        self._side, self._scores, self._target = setup.side_of(seat), view.scores, setup["target"]
        bets = [w for w in beliefs.words if w.lance.name == lance.name and w.action in BETS]
        self.spot = spot_of(seat, lance, bets[-1] if bets else None, view.scores, setup)
        self.partners = partners_of(seat, lance, setup)
        self._rivals = rivals_of(seat, lance, setup)
        still_in = [each for each in lance.speakers if setup.side_of(each) in lance.standing]
        self.best_seat = deals.best_of(lance.name, still_in)
        self._winner = deals.side_of(self.best_seat)
        self._best_rival = deals.side_of(deals.best_of(lance.name, self._rivals))
        self._wins = np.where(self._winner == self._side, 1.0, 0.0)
        self.chance = float(deals.weights @ self._wins)
        self._outlooks: dict[tuple[str, int], Vector] = {}

    def sure_grade(self) -> int:
        """The grade that our side's best hand can be counted on to reach."""
        strengths = [
            self._beliefs.strengths(self._lance.name, seat, self._rivals)[self._deals.hands[seat]]
            for seat in (self._beliefs.seat, *self.partners)
        ]
        best = grade_of(np.max(strengths, axis=0))
        return int(np.searchsorted(np.bincount(best, self._deals.weights).cumsum(), 0.25))

    def bet(self, action: int, amount: int) -> Bet:
        weights = self._deals.weights
        value, refused = self._bet(weights, self.spot, self._beliefs.heard, action, amount, 1)
        met = weights - refused
        chance_if_met = float(met @ self._wins / met.sum()) if met.any() else self.chance
        return Bet(value, float(refused.sum()), chance_if_met)

    def accept(self) -> float:
        return float(self._deals.weights @ self._accepted(self.spot))

    def refuse(self) -> float:
        helpers = [seat for seat in self.partners if seat in self._lance.waiting]
        return self._refuse(
            self._deals.weights, self.spot, self._beliefs.heard, helpers, self._given_up()
        )

    def break_even(self) -> float:
        """The chance in this lance at which accepting is as good as our side's refusing."""
        weights, stake = self._deals.weights, self.spot.stake
        refused = float(weights @ self._given_up())
        if self.spot.is_ordago:
            return refused
        won = float(weights @ self._deals.outlook(self._side, 0, stake))
        lost = float(weights @ self._deals.outlook(self._best_rival, 0, stake))
        return float(np.clip((refused - lost) / max(won - lost, 1e-9), 0, 1))

    def pass_(self) -> float:
        """Whoever is still to speak may bet; if nobody does, the lance is en paso."""
        quiet, ours = self._deals.weights, np.zeros(len(self._wins))
        theirs = np.zeros((len(BETS), len(quiet)))
        waiting, heard = self._lance.waiting, self._beliefs.heard
        for place, seat in enumerate(waiting[1:], 2):
            heard = hearing(heard, waiting[place - 2], Impression("paso", self._lance.name))
            is_ours = seat in self.partners
            to_come = [each for each in waiting[place:] if not self._allies(each, seat)]
            spot = self.spot if is_ours else self._turned(self.spot, seat)
            does = self._does(seat, spot._replace(passed=not to_come), heard)
            if is_ours:
                ours += quiet * (1 - does[YIELD])
            else:
                theirs += quiet * does[SMALL:]
            quiet = quiet * does[YIELD]
        value = float(quiet @ self._deals.outlook(self._winner, 0, int(self.spot.pot == 0)))
        if ours.any():
            value += self._bet(
                ours, self.spot, self._beliefs.heard, SMALL, AMOUNTS[SMALL], depth=0
            )[0]
        opener = self._turned(self.spot, self._rivals[0])._replace(passed=True)
        for action, weights in _lumped(theirs):
            value += self._answer(weights, opener.after(action, AMOUNTS.get(action, 0)), heard, 1)
        return value

    def _bet(
        self, weights: Vector, spot: Spot, heard: Heard, action: int, amount: int, depth: int
    ) -> tuple[float, Vector]:
        """Also returns the weights of the guesses in which everybody refuses."""
        faced = spot.after(action, amount)
        answers = np.zeros((ORDAGO + 1, len(weights)))
        me, name = self._beliefs.seat, self._lance.name
        word = "ordago" if action == ORDAGO else "envido"
        so_far = hearing(heard, me, Impression(word, name, amount, len(spot.bets)))
        asked = [seat for seat in self._setup.round_from(me) if seat in self._rivals]
        for place, seat in enumerate(asked, 1):
            can_leave_it = any(self._allies(seat, other) for other in asked[place:])
            does = self._does(seat, faced._replace(we_need=self._need(seat)), so_far, can_leave_it)
            answers += weights * does
            weights = weights * does[YIELD]
            so_far = hearing(so_far, seat, Impression("no-quiero", name))
        value = float(weights @ self._outlook("taken", faced.refusal_pays))
        value += float(answers[CALL] @ self._accepted(faced))
        for raised, raising in _lumped(answers[SMALL:]):
            value += self._answer(
                raising, faced.after(raised, AMOUNTS.get(raised, 0)), heard, depth
            )
        return value, weights

    def _answer(self, weights: Vector, spot: Spot, heard: Heard, depth: int) -> float:
        given_up = self._outlook("given", spot.refusal_pays)
        accepted = float(weights @ self._accepted(spot))
        if (mass := weights.sum()) < _RARE or self._cancelled():
            return max(accepted, float(weights @ given_up))
        # Whichever rival it comes from, a partner hears much the same in the bet.
        bet = Impression("envido", self._lance.name, AMOUNTS[MIDDLE], bets=1)
        warned = hearing(self._beliefs.heard, self._rivals[0], bet)
        values = [accepted, self._refuse(weights, spot, warned, self.partners, given_up)]
        if depth and not spot.is_ordago and weights @ self._wins > 0.55 * mass:
            for action in (spot.size_of(AMOUNTS[MIDDLE]), ORDAGO):
                values.append(self._bet(weights, spot, heard, action, AMOUNTS.get(action, 0), 0)[0])
        return max(values)

    def _refuse(
        self, weights: Vector, spot: Spot, heard: Heard, helpers: list[int], given_up: Vector
    ) -> float:
        """A partner may still accept."""
        refused = weights
        for seat in helpers:
            refused = refused * self._does(seat, spot, heard)[YIELD]
        return float(refused @ given_up + (weights - refused) @ self._accepted(spot))

    def _given_up(self) -> Vector:
        """If our side refuses the bet that is really on the table."""
        lance = self._lance
        assert lance.bettor is not None
        if not lance.is_accepted:
            return self._deals.outlook(self._setup.side_of(lance.bettor), lance.refusal_pays, 0)
        if lance.is_ordago:  # Two other sides play for the juego, and one of them will have it.
            return np.zeros(len(self._wins))
        return self._deals.outlook(self._best_rival, 0, lance.stake)

    def _accepted(self, spot: Spot) -> Vector:
        return self._wins if spot.is_ordago else self._outlook("shown", spot.stake)

    def _outlook(self, ending: str, stones: int) -> Vector:
        if (ending, stones) not in self._outlooks:
            winner = {"shown": self._winner, "given": self._best_rival}.get(ending, self._side)
            paid = (0, stones) if ending == "shown" else (stones, 0)
            self._outlooks[ending, stones] = self._deals.outlook(winner, *paid)
        return self._outlooks[ending, stones]

    def _does(self, seat: int, spot: Spot, heard: Heard, can_leave_it: bool = False) -> Vector:
        """How likely a seat is to take each action, in each guess."""
        grades = self._deals.viewpoints.grades(seat, self._lance, heard, can_leave_it)
        return self._beliefs.responses(seat, spot, grades)

    def _turned(self, spot: Spot, rival: int) -> Spot:
        return spot._replace(we_need=self._need(rival), they_need=spot.we_need)

    def _need(self, seat: int) -> int:
        return self._target - self._scores[self._setup.side_of(seat)]

    def _allies(self, seat: int, other: int) -> bool:
        return self._setup.side_of(seat) == self._setup.side_of(other)


def _lumped(by_bet: Vector) -> list[tuple[int, Vector]]:
    """Each bet that is made, with its weights. A rare size of envido counts as the commonest."""
    masses = dict(zip(BETS, by_bet.sum(axis=1), strict=True))
    usual, lumps = max(AMOUNTS, key=masses.__getitem__), dict[int, Vector]()
    for action, weights in zip(BETS, by_bet, strict=True):
        if masses[action]:
            size = usual if action in AMOUNTS and masses[action] < _RARE else action
            lumps[size] = lumps.get(size, 0) + weights
    return list(lumps.items())
