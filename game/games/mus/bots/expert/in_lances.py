"""The expert's bets and answers: the rates of self-play, leant towards what pays at this table."""

import math
import random
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.engine.levels import BALANCED, BOLD, PRUDENT
from game.games.mus.bots.advice import Bet, BetAdvice
from game.games.mus.bots.character import Character
from game.games.mus.bots.expert.beliefs import Beliefs
from game.games.mus.bots.expert.blueprint import (
    CALL,
    HOPELESS,
    LARGE,
    MIDDLE,
    ORDAGO,
    SMALL,
    YIELD,
    solved,
)
from game.games.mus.bots.expert.deals import Deals
from game.games.mus.bots.expert.outlook import outlook, stone_worth
from game.games.mus.bots.expert.search import Search
from game.games.mus.bots.expert.seating import IF_MET, discounted
from game.games.mus.bots.expert.story import rivals_of
from game.games.mus.bots.expert.styles import OPENERS, OPENING

# A move that looks this much worse than the best is made e times less often than in self-play, and
# one twice as bad hardly ever. It takes more while the rivals may yet be solid, and most between
# two players, the one game that self-play has really solved.
_EAGER, _WARY, _WARY_OF_ONE = 0.001, 0.002, 0.04
# The rate to start from for a move that self-play never makes.
_UNHEARD_OF = 0.005
# A move rarer than this in the mix is dropped from it.
_TOO_RARE = 0.04
# The stones by which a `no-quiero` may fall short and still be said for the partner's sake.
_COURTESY = 0.3
# A bluff must stand to be refused this often.
_WORTH_A_BLUFF = 0.25
# What an órdago must gain over every other move.
_WORTH_AN_ORDAGO = 0.008
# With less of a chance than this in the lance, a bet is a bluff.
BLUFF = 0.45
# One of each size is weighed, picked by the score so that it tells nothing of the cards.
_AMOUNTS = {SMALL: (2, 2, 2, 2, 3), MIDDLE: (5, 4, 5, 6, 5, 7), LARGE: (10, 8, 10, 12, 8, 9, 10)}
# A chance this far below the price of accepting is no close call.
_WELL_SHORT = 0.1
# With more of a chance than this, passing is a trap.
_TRAP = 0.7
# Against sly rivals a hint's log-odds shrink by this share, and then fall by as much. Fitted.
_MISREAD = 0.26


class _Scruples(NamedTuple):
    """The stones that a move must gain over a plain one, so that a partner can follow the play."""

    middle: float
    large: float
    bluff: float
    trap: float


_SCRUPLES = {
    PRUDENT: _Scruples(middle=1.2, large=4.0, bluff=0.45, trap=0.1),
    BALANCED: _Scruples(middle=0.8, large=3.0, bluff=0.2, trap=0.3),
    BOLD: _Scruples(middle=0.15, large=1.2, bluff=0.0, trap=0.5),
}


class Decision:
    def __init__(
        self,
        beliefs: Beliefs,
        character: Character,
        guesses: int,
        rng: random.Random,
        cancelled: Callable[[], bool],
    ) -> None:
        self._beliefs, self._view, self._rng = beliefs, beliefs.view, rng
        self._character = character
        self._deals = deals = Deals(beliefs, guesses, rng)
        self._search = search = Search(beliefs, deals, cancelled)
        spot, lance = search.spot, self._view.lance
        self._stone = max(stone_worth(spot.we_need, spot.they_need), 0.005)
        self._quiet = "no-quiero" if spot.bets else "paso"
        self._actions = {self._quiet: YIELD}
        # For each move weighed, the chance of winning the juego after it.
        self._values = {self._quiet: search.refuse() if spot.bets else search.pass_()}
        if spot.bets:
            self._actions["quiero"], self._values["quiero"] = CALL, search.accept()
        self._bets: dict[str, Bet] = {}
        for action, amounts in _AMOUNTS.items():
            amount = amounts[(sum(self._view.scores) + len(self._view.lances) - 1) % len(amounts)]
            if (
                amount in lance.amounts(self._view.setup["target"])
                and spot.size_of(amount) == action
            ):
                self._weigh(f"envido:{amount}", action, amount)
        if not spot.is_ordago:
            self._weigh("ordago", ORDAGO, 0)
        self._left_to = self._partner_to_answer()
        if self._left_to is not None:  # They can do whatever I could, and know their cards.
            self._values[self._quiet] = max(self._values[move] for move in self._sane())
        self.mix = self._mix()

    def chance_of(self, seat: int) -> float:
        """That a seat holds the best hand."""
        return float(self._deals.weights @ (self._search.best_seat == seat))

    def chance_alone(self) -> float:
        """That my own hand beats every rival's."""
        lance, seat = self._view.lance, self._beliefs.seat
        rivals = rivals_of(seat, lance, self._view.setup)
        seats = [each for each in lance.speakers if each in (seat, *rivals)]
        return float(self._deals.weights @ (self._deals.best_of(lance.name, seats) == seat))

    def move(self) -> str:
        return self._rng.choices(list(self.mix), list(self.mix.values()))[0]

    def hinted_move(self) -> str:
        """Self-play now and then accepts with no hope, for which no hint could give a reason."""
        move, search = self.move(), self._search
        if move != "quiero" or self._is_cornered() or round(10 * self._as_told(search.chance)):
            return move
        is_well_short = search.chance <= search.break_even() - _WELL_SHORT
        loses = self._values[move] < self._values[self._quiet]
        return self._quiet if is_well_short and loses else move

    def advice(self, move: str) -> BetAdvice:
        search, value = self._search, self._value(move)
        costs = {
            each: 0.0 if each in self.mix else min(max(value - self._value(each), 0.0), 1.0)
            for each in self._view.moves
        }
        return BetAdvice(
            move=move,
            costs=costs,
            outlook=min(value, 1.0),
            chance=self._as_told(search.chance),
            own_chance=self._as_told(self.chance_alone()),
            bets={
                each: bet._replace(chance_if_met=self._as_told_if_met(bet))
                for each, bet in self._bets.items()
            },
            break_even=search.break_even() if search.spot.bets else 0.0,
            quiet_outlook=self._values[self._quiet],
            is_cornered=self._is_cornered(),
            left_to=self._left_to,
            bluffer=self._bluffer(),
        )

    def _as_told(self, chance: float) -> float:
        """For a hint. Rivals who lay traps hide more than the search allows for."""
        rivals = rivals_of(self._beliefs.seat, self._view.lance, self._view.setup)
        doubt = _MISREAD * self._beliefs.slyness_of(rivals)
        chance = min(max(chance, 0.0), 1.0)
        wins, loses = chance ** (1 - doubt) * math.exp(-doubt), (1 - chance) ** (1 - doubt)
        return float(wins / (wins + loses))

    def _as_told_if_met(self, bet: Bet) -> float:
        rivals = rivals_of(self._beliefs.seat, self._view.lance, self._view.setup)
        return discounted(self._as_told(bet.chance_if_met), IF_MET, self._beliefs.levels, rivals)

    def _weigh(self, move: str, action: int, amount: int) -> None:
        self._bets[move] = bet = self._search.bet(action, amount)
        self._actions[move], self._values[move] = action, bet.value

    def _value(self, move: str) -> float:
        """An envido that was not weighed lies between those that were, and the órdago."""
        if move in self._values:
            return self._values[move]
        known = {0: self._values.get("quiero", self._values[self._quiet])}
        known |= {_amount(bet): self._values[bet] for bet in self._bets if bet != "ordago"}
        spot = self._search.spot
        all_in = max(spot.we_need, spot.they_need) - spot.stake
        known[max(all_in, max(known) + 1)] = self._values["ordago"]
        return float(np.interp(_amount(move), list(known), list(known.values())))

    def _mix(self) -> dict[str, float]:
        """How often to make each move."""
        if self._left_to is not None:
            return {self._quiet: 1.0}
        spot, moves = self._search.spot, self._sane()
        rates = solved(spot)[self._search.sure_grade()]
        # A stone is worth less where the cards or the rivals' play have all but settled the juego.
        by_score = outlook(spot.we_need, spot.they_need)
        stone = self._stone * _at_stake(self._values[self._quiet]) / _at_stake(by_score)
        liked = {move: self._values[move] - stone * self._scruple(move) for move in moves}
        best = max(liked.values())
        rivals = rivals_of(self._beliefs.seat, self._view.lance, self._view.setup)
        wary = _WARY_OF_ONE if self._view.setup.players == 2 else _WARY
        leaning = _EAGER + (wary - _EAGER) * self._beliefs.respect_for(rivals)
        leaning *= _at_stake(best)
        mix = {}
        for move in moves:
            lean = math.exp(-(((best - liked[move]) / leaning) ** 2))
            mix[move] = (rates[self._actions[move]] + _UNHEARD_OF) * lean
        least = _TOO_RARE * sum(mix.values())
        kept = {move: float(share) for move, share in mix.items() if share >= least}
        return {move: share / sum(kept.values()) for move, share in kept.items()}

    def _scruple(self, move: str) -> float:
        scruples, chance = _SCRUPLES[self._character.temper], self._search.chance
        if move not in self._bets:
            return scruples.trap * (move == "paso" and chance > _TRAP)
        size = {MIDDLE: scruples.middle, LARGE: scruples.large}.get(self._actions[move], 0)
        return size + scruples.bluff * (chance < BLUFF)

    def _sane(self) -> list[str]:
        """Whatever the sums say, a partner must be able to make sense of the move."""
        banned = {move for move, bet in self._bets.items() if self._is_wild(move, bet)}
        if self._is_cornered():
            banned.add("no-quiero")
        return [move for move in self._values if move not in banned]

    def _is_wild(self, move: str, bet: Bet) -> bool:
        search, spot = self._search, self._search.spot
        if search.chance < BLUFF and bet.refused < _WORTH_A_BLUFF and not self._is_cornered():
            return True
        # An envido of all that they need is an órdago by another name.
        is_all_in = self._actions[move] > SMALL and spot.stake + _amount(move) >= spot.they_need
        quiet = max(self._values[self._quiet], self._values.get("quiero", 0))
        stakes_the_juego = move == "ordago" or spot.stake + _amount(move) >= spot.they_need
        is_last_hope = self._is_cornered() or (move == "ordago" and bet.chance_if_met >= quiet)
        is_bluff = search.chance < 0.5 and not is_last_hope
        if stakes_the_juego and is_bluff and not self._character.may_bluff_the_juego:
            return True
        if move != "ordago":
            return is_all_in and search.chance < HOPELESS
        # The juego is staked only on a chance well above the one we have, and a partner who is
        # still to speak stakes it on their own cards.
        if search.chance < max(HOPELESS, min(quiet + 0.25, (1 + quiet) / 2)):
            return True
        best_other = max(value for other, value in self._values.items() if other != move)
        if bet.value < best_other + _WORTH_AN_ORDAGO * _at_stake(best_other):
            return True
        to_come = set(search.partners) & set(self._view.lance.waiting)
        return bool(to_come) and self.chance_alone() < HOPELESS

    def _is_cornered(self) -> bool:
        lance, spot = self._view.lance, self._search.spot
        return spot.is_ordago if lance.is_accepted else spot.is_cornered

    def _partner_to_answer(self) -> int | None:
        """The one still to be asked, if the hope is in their cards rather than mine."""
        search = self._search
        to_come = [seat for seat in search.partners if seat in self._view.lance.waiting]
        if not search.spot.bets or not to_come or self._is_cornered():
            return None
        partner = max(to_come, key=self.chance_of)
        theirs = self.chance_of(partner)
        is_theirs = theirs > max(0.4, 3 * self.chance_of(self._beliefs.seat))
        loss = self._values["quiero"] - self._values["no-quiero"]
        return partner if is_theirs and loss < _COURTESY * self._stone else None

    def _bluffer(self) -> int | None:
        lance = self._view.lance
        if lance.bettor is None or lance.previous:
            return None
        openings = dict(zip(OPENING, self._beliefs.styles[lance.bettor].sum(axis=1), strict=True))
        reckless = sum(openings[name] for name, style in OPENERS.items() if style.bluffs > 0.5)
        return lance.bettor if reckless > 0.85 else None


def _at_stake(chance: float) -> float:
    """A juego all but decided has little chance left to win or lose."""
    return max(4 * chance * (1 - chance), 0.05)


def _amount(move: str) -> int:
    return int(move.partition(":")[2] or 0)
